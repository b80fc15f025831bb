# Names and figures from the SRD 5.1 (CC-BY-4.0). See NOTICE.md.
- name: Ape
  is: medium beast
  hd: 3d8
  scores: [16, 14, 14, 6, 12, 7]
  challenge: 0.5
  proficient: [athletics, perception]
  notes: "Unaligned. Speed: climb 30. Senses: passive Perception 13."
  attacks:
    - { name: Fist, damage: [1d6 bludgeoning] }
    - { name: Rock, damage: [1d6 bludgeoning], properties: [held], ranged: true, range: [25, 50], ability: str }
  features:
    - { name: Multiattack, routine: [Fist, Fist] }

- name: Axe Beak
  is: large beast
  hd: 3d10
  scores: [14, 12, 12, 2, 10, 5]
  challenge: 0.25
  speed: 50
  notes: "Unaligned. Senses: passive Perception 10."
  attacks:
    - { name: Beak, damage: [1d8 slashing] }

- name: Baboon
  is: small beast
  hd: 1d6
  scores: [8, 14, 11, 4, 12, 6]
  challenge: 0
  notes: "Unaligned. Speed: climb 30. Senses: passive Perception 11."
  attacks:
    - { name: Bite, damage: [1d4 piercing] }
  features: [Pack Tactics]

- name: Badger
  is: tiny beast
  hd: 1d4
  scores: [4, 11, 12, 2, 12, 5]
  challenge: 0
  speed: 20
  darkvision: 30
  notes: "Unaligned. Speed: burrow 5. Senses: passive Perception 11."
  attacks:
    - { name: Bite, damage: [1 piercing], properties: [finesse] }
  features: [Keen Smell]

- name: Bat
  is: tiny beast
  hd: 1d4
  scores: [2, 15, 8, 2, 12, 4]
  challenge: 0
  speed: 5
  notes: "Unaligned. Speed: fly 30. Senses: blindsight 60, passive Perception 11."
  attacks:
    - { name: Bite, damage: [1 piercing], abilityShare: 0, attackBonus: 2 }
  features: [Echolocation, Keen Hearing]

- name: Black Bear
  is: medium beast
  hd: 3d8
  scores: [15, 10, 14, 2, 12, 7]
  challenge: 0.5
  fixedAc: 11
  speed: 40
  notes: "Unaligned. AC: natural armour. Speed: climb 30. Senses: passive Perception 13."
  attacks:
    - { name: Bite, damage: [1d6 piercing], attackBonus: -1 }
    - { name: Claws, damage: [2d4 slashing], attackBonus: -1 }
  features:
    - Keen Smell
    - { name: Multiattack, routine: [Bite, Claws] }

- name: Blood Hawk
  is: small beast
  hd: 2d6
  scores: [6, 14, 10, 3, 14, 5]
  challenge: 0.125
  speed: 10
  proficient: [perception]
  notes: "Unaligned. Speed: fly 60. Senses: passive Perception 14."
  attacks:
    - { name: Beak, damage: [1d4 piercing], properties: [finesse] }
  features: [Keen Sight, Pack Tactics]

- name: Boar
  is: medium beast
  hd: 2d8
  scores: [13, 11, 12, 2, 9, 5]
  challenge: 0.25
  fixedAc: 11
  speed: 40
  notes: "Unaligned. AC: natural armour. Senses: passive Perception 9."
  attacks:
    - { name: Tusk, damage: [1d6 slashing] }
    - { name: Tusk (charge), damage: [1d6 slashing], extra: [1d6 slashing], rider: { harmful: true, save: str-save, dc: 11, modifiers: [[condition, prone]] } }
  features:
    - { name: Charge, description: "After a straight run of 20 feet at its target, use Tusk (charge)." }
    - Relentless

- name: Brown Bear
  is: large beast
  hd: 4d10
  scores: [19, 10, 16, 2, 13, 7]
  challenge: 1
  fixedAc: 11
  speed: 40
  proficient: [perception]
  notes: "Unaligned. AC: natural armour. Speed: climb 30. Senses: passive Perception 13."
  attacks:
    - { name: Bite, damage: [1d8 piercing], attackBonus: -1 }
    - { name: Claws, damage: [2d6 slashing], attackBonus: -1 }
  features:
    - Keen Smell
    - { name: Multiattack, routine: [Bite, Claws] }

- name: Camel
  is: large beast
  hd: 2d10
  scores: [16, 8, 14, 2, 8, 5]
  challenge: 0.125
  speed: 50
  notes: "Unaligned. Senses: passive Perception 9."
  attacks:
    - { name: Bite, damage: [1d4 bludgeoning], abilityShare: 0 }

- name: Cat
  is: tiny beast
  hd: 1d4
  scores: [3, 15, 10, 3, 12, 7]
  challenge: 0
  speed: 40
  proficient: [perception, stealth]
  notes: "Unaligned. Speed: climb 30. Senses: passive Perception 13."
  attacks:
    - { name: Claws, damage: [1 slashing], abilityShare: 0, attackBonus: 2 }
  features: [Keen Smell]

- name: Constrictor Snake
  is: large beast
  hd: 2d10
  scores: [15, 14, 12, 1, 10, 3]
  challenge: 0.25
  notes: "Unaligned. Speed: swim 30. Senses: blindsight 10, passive Perception 10."
  attacks:
    - { name: Bite, damage: [1d6 piercing] }
    - { name: Constrict, damage: [1d8 bludgeoning], rider: { harmful: true, modifiers: [[condition, grappled], [condition, restrained]] }, description: "Escape DC 14. While it holds someone, it can use this attack on nobody else." }

- name: Crab
  is: tiny beast
  hd: 1d4
  scores: [2, 11, 10, 1, 8, 2]
  challenge: 0
  fixedAc: 11
  speed: 20
  proficient: [stealth]
  notes: "Unaligned. AC: natural armour. Speed: swim 20. Senses: blindsight 30, passive Perception 9."
  attacks:
    - { name: Claw, damage: [1 bludgeoning], abilityShare: 0, attackBonus: 2 }
  features: [Amphibious]

- name: Crocodile
  is: large beast
  hd: 3d10
  scores: [15, 10, 13, 2, 10, 5]
  challenge: 0.5
  fixedAc: 12
  speed: 20
  proficient: [stealth]
  notes: "Unaligned. AC: natural armour. Speed: swim 20. Senses: passive Perception 10."
  attacks:
    - { name: Bite, damage: [1d10 piercing], rider: { harmful: true, modifiers: [[condition, grappled], [condition, restrained]] }, description: "Escape DC 12. While it holds someone, it can use this attack on nobody else." }
  features: [Hold Breath]

- name: Deer
  is: medium beast
  hd: 1d8
  scores: [11, 16, 11, 2, 14, 5]
  challenge: 0
  speed: 50
  notes: "Unaligned. Senses: passive Perception 12."
  attacks:
    - { name: Bite, damage: [1d4 piercing] }

- name: Dire Wolf
  is: large beast
  hd: 5d10
  scores: [17, 15, 15, 3, 12, 7]
  challenge: 1
  fixedAc: 14
  speed: 50
  proficient: [perception, stealth]
  notes: "Unaligned. AC: natural armour. Senses: passive Perception 13."
  attacks:
    - { name: Bite, damage: [2d6 piercing], rider: { harmful: true, save: str-save, dc: 13, modifiers: [[condition, prone]] } }
  features: [Keen Hearing and Smell, Pack Tactics]

- name: Draft Horse
  is: large beast
  hd: 3d10
  scores: [18, 10, 12, 2, 11, 7]
  challenge: 0.25
  speed: 40
  notes: "Unaligned. Senses: passive Perception 10."
  attacks:
    - { name: Hooves, damage: [2d4 bludgeoning] }

- name: Eagle
  is: small beast
  hd: 1d6
  scores: [6, 15, 10, 2, 14, 7]
  challenge: 0
  speed: 10
  proficient: [perception]
  notes: "Unaligned. Speed: fly 60. Senses: passive Perception 14."
  attacks:
    - { name: Talons, damage: [1d4 slashing], properties: [finesse] }
  features: [Keen Sight]

- name: Elephant
  is: huge beast
  hd: 8d12
  scores: [22, 9, 17, 3, 11, 6]
  challenge: 4
  fixedAc: 12
  speed: 40
  notes: "Unaligned. AC: natural armour. Senses: passive Perception 10."
  attacks:
    - { name: Gore, damage: [3d8 piercing] }
    - { name: Gore (charge), damage: [3d8 piercing], rider: { harmful: true, save: str-save, dc: 12, modifiers: [[condition, prone]] } }
    - { name: Stomp, damage: [3d10 bludgeoning], description: Only against someone prone. }
  features:
    - { name: Trampling Charge, routine: [Stomp] }

- name: Elk
  is: large beast
  hd: 2d10
  scores: [16, 10, 12, 2, 10, 6]
  challenge: 0.25
  speed: 50
  notes: "Unaligned. Senses: passive Perception 10."
  attacks:
    - { name: Ram, damage: [1d6 bludgeoning] }
    - { name: Ram (charge), damage: [1d6 bludgeoning], extra: [2d6 bludgeoning], rider: { harmful: true, save: str-save, dc: 13, modifiers: [[condition, prone]] } }
    - { name: Hooves, damage: [2d4 bludgeoning], description: Only against someone prone. }
  features:
    - { name: Charge, description: "After a straight run of 20 feet at its target, use Ram (charge)." }

- name: Flying Snake
  is: tiny beast
  hd: 2d4
  scores: [4, 18, 11, 2, 12, 5]
  challenge: 0.125
  notes: "Unaligned. Speed: fly 60, swim 30. Senses: blindsight 10, passive Perception 11."
  attacks:
    - { name: Bite, damage: [1 piercing], extra: [3d4 poison], properties: [finesse], abilityShare: 0 }
  features: [Flyby]

- name: Frog
  is: tiny beast
  hd: 1d4
  scores: [1, 13, 8, 1, 8, 3]
  challenge: 0
  speed: 20
  darkvision: 30
  proficient: [perception, stealth]
  notes: "Unaligned. Speed: swim 20. Senses: passive Perception 11."
  features:
    - Amphibious
    - { name: Standing Leap, description: Needs no run-up to jump 10 feet along or 5 feet up. }

- name: Giant Ape
  is: huge beast
  hd: 15d12
  scores: [23, 14, 18, 7, 12, 7]
  challenge: 7
  speed: 40
  proficient: [athletics, perception]
  notes: "Unaligned. Speed: climb 40. Senses: passive Perception 14."
  attacks:
    - { name: Fist, damage: [3d10 bludgeoning], reach: 10 }
    - { name: Rock, damage: [7d6 bludgeoning], properties: [held], ranged: true, range: [50, 100], ability: str }
  features:
    - { name: Multiattack, routine: [Fist, Fist] }

- name: Giant Badger
  is: medium beast
  hd: 2d8
  scores: [13, 10, 15, 2, 12, 5]
  challenge: 0.25
  darkvision: 30
  notes: "Unaligned. Speed: burrow 10. Senses: passive Perception 11."
  attacks:
    - { name: Bite, damage: [1d6 piercing] }
    - { name: Claws, damage: [2d4 slashing] }
  features:
    - Keen Smell
    - { name: Multiattack, routine: [Bite, Claws] }

- name: Giant Bat
  is: large beast
  hd: 4d10
  scores: [15, 16, 11, 2, 12, 6]
  challenge: 0.25
  speed: 10
  notes: "Unaligned. Speed: fly 60. Senses: blindsight 60, passive Perception 11."
  attacks:
    - { name: Bite, damage: [1d6 piercing] }
  features: [Echolocation, Keen Hearing]

- name: Giant Boar
  is: large beast
  hd: 5d10
  scores: [17, 10, 16, 2, 7, 5]
  challenge: 2
  fixedAc: 12
  speed: 40
  notes: "Unaligned. AC: natural armour. Senses: passive Perception 8."
  attacks:
    - { name: Tusk, damage: [2d6 slashing] }
    - { name: Tusk (charge), damage: [2d6 slashing], extra: [2d6 slashing], rider: { harmful: true, save: str-save, dc: 13, modifiers: [[condition, prone]] } }
  features:
    - { name: Charge, description: "After a straight run of 20 feet at its target, use Tusk (charge)." }
    - { name: Relentless, description: "When a blow of 10 damage or less drops it, put it back on 1 hit point and then use this." }

- name: Giant Centipede
  is: small beast
  hd: 1d6
  scores: [5, 14, 12, 1, 7, 3]
  challenge: 0.25
  fixedAc: 13
  notes: "Unaligned. AC: natural armour. Speed: climb 30. Senses: blindsight 30, passive Perception 8."
  attacks:
    - { name: Bite, damage: [1d4 piercing], properties: [finesse], rider: { harmful: true, effect: damage, formula: 3d6, type: poison, save: con-save, dc: 11 }, description: "Someone brought to 0 by the venom is stable, but poisoned and paralysed for an hour, healed or not." }

- name: Giant Constrictor Snake
  is: huge beast
  hd: 8d12
  scores: [19, 14, 12, 1, 10, 3]
  challenge: 2
  proficient: [perception]
  notes: "Unaligned. Speed: swim 30. Senses: blindsight 10, passive Perception 12."
  attacks:
    - { name: Bite, damage: [2d6 piercing], reach: 10 }
    - { name: Constrict, damage: [2d8 bludgeoning], rider: { harmful: true, modifiers: [[condition, grappled], [condition, restrained]] }, description: "Escape DC 16. While it holds someone, it can use this attack on nobody else." }

- name: Giant Crab
  is: medium beast
  hd: 3d8
  scores: [13, 15, 11, 1, 9, 3]
  challenge: 0.125
  fixedAc: 15
  proficient: [stealth]
  notes: "Unaligned. AC: natural armour. Speed: swim 30. Senses: blindsight 30, passive Perception 9."
  attacks:
    - { name: Claw, damage: [1d6 bludgeoning], rider: { harmful: true, modifiers: [[condition, grappled]] }, description: Escape DC 11. It can hold two at once. }
  features: [Amphibious]

- name: Giant Crocodile
  is: huge beast
  hd: 9d12
  scores: [21, 9, 17, 2, 10, 7]
  challenge: 5
  fixedAc: 14
  expert: [stealth]
  notes: "Unaligned. AC: natural armour. Speed: swim 50. Senses: passive Perception 10."
  attacks:
    - { name: Bite, damage: [3d10 piercing], rider: { harmful: true, modifiers: [[condition, grappled], [condition, restrained]] }, description: "Escape DC 16. While it holds someone, it can use this attack on nobody else." }
    - { name: Tail, damage: [2d8 bludgeoning], reach: 10, rider: { harmful: true, save: str-save, dc: 16, modifiers: [[condition, prone]] }, description: Not against the one in its jaws. }
  features:
    - { name: Hold Breath, description: Lasts 30 minutes on one breath. }
    - { name: Multiattack, routine: [Bite, Tail] }

- name: Giant Eagle
  is: large beast
  hd: 4d10
  scores: [16, 17, 13, 8, 14, 10]
  challenge: 1
  speed: 10
  proficient: [perception]
  notes: "Neutral good. Speed: fly 80. Senses: passive Perception 14. Languages: Giant Eagle; Common and Auran (understood, not spoken)."
  attacks:
    - { name: Beak, damage: [1d6 piercing] }
    - { name: Talons, damage: [2d6 slashing] }
  features:
    - Keen Sight
    - { name: Multiattack, routine: [Beak, Talons] }

- name: Giant Elk
  is: huge beast
  hd: 5d12
  scores: [19, 16, 14, 7, 14, 10]
  challenge: 2
  fixedAc: 14
  speed: 60
  proficient: [perception]
  notes: "Unaligned. AC: natural armour. Senses: passive Perception 14. Languages: Giant Elk; Common, Elvish and Sylvan (understood, not spoken)."
  attacks:
    - { name: Ram, damage: [2d6 bludgeoning], reach: 10 }
    - { name: Ram (charge), damage: [2d6 bludgeoning], extra: [2d6 bludgeoning], reach: 10, rider: { harmful: true, save: str-save, dc: 14, modifiers: [[condition, prone]] } }
    - { name: Hooves, damage: [4d8 bludgeoning], description: Only against someone prone. }
  features:
    - { name: Charge, description: "After a straight run of 20 feet at its target, use Ram (charge)." }

- name: Giant Fire Beetle
  is: small beast
  hd: 1d6
  scores: [8, 10, 12, 1, 7, 3]
  challenge: 0
  fixedAc: 13
  notes: "Unaligned. AC: natural armour. Senses: blindsight 30, passive Perception 8."
  attacks:
    - { name: Bite, damage: [1d6 slashing] }
  features: [Illumination]

- name: Giant Frog
  is: medium beast
  hd: 4d8
  scores: [12, 13, 11, 2, 10, 3]
  challenge: 0.25
  darkvision: 30
  proficient: [perception, stealth]
  notes: "Unaligned. Speed: swim 30. Senses: passive Perception 12."
  attacks:
    - { name: Bite, damage: [1d6 piercing], rider: { harmful: true, modifiers: [[condition, grappled], [condition, restrained]] }, description: "Escape DC 11. While it holds someone, it can use this attack on nobody else." }
    - { name: Swallow, damage: [1d6 piercing], rider: { harmful: true, modifiers: [[condition, blinded], [condition, restrained]] }, description: "A bite at a Small or smaller victim that it holds. On a hit, end the grapple: the victim is swallowed. There is room for one. Inside, a victim has total cover; use Digest on it each round. Once it is dead, crawling out takes 5 feet of movement and leaves one prone." }
  features:
    - Amphibious
    - Standing Leap
    - { name: Digest, action: { formula: 2d4 } }

- name: Giant Goat
  is: large beast
  hd: 3d10
  scores: [17, 11, 12, 3, 12, 6]
  challenge: 0.5
  fixedAc: 11
  speed: 40
  notes: "Unaligned. Senses: passive Perception 11."
  attacks:
    - { name: Ram, damage: [2d4 bludgeoning] }
    - { name: Ram (charge), damage: [2d4 bludgeoning], extra: [2d4 bludgeoning], rider: { harmful: true, save: str-save, dc: 13, modifiers: [[condition, prone]] } }
  features:
    - { name: Charge, description: "After a straight run of 20 feet at its target, use Ram (charge)." }
    - Sure-Footed

- name: Giant Hyena
  is: large beast
  hd: 6d10
  scores: [16, 14, 14, 2, 12, 7]
  challenge: 1
  speed: 50
  proficient: [perception]
  notes: "Unaligned. Senses: passive Perception 13."
  attacks:
    - { name: Bite, damage: [2d6 piercing] }
  features: [Rampage]

- name: Giant Lizard
  is: large beast
  hd: 3d10
  scores: [15, 12, 13, 2, 10, 5]
  challenge: 0.25
  fixedAc: 12
  darkvision: 30
  notes: "Unaligned. AC: natural armour. Speed: climb 30. Senses: passive Perception 10."
  attacks:
    - { name: Bite, damage: [1d8 piercing] }

- name: Giant Octopus
  is: large beast
  hd: 8d10
  scores: [17, 13, 13, 4, 10, 4]
  challenge: 1
  speed: 10
  darkvision: 60
  expert: [perception, stealth]
  notes: "Unaligned. Speed: swim 60. Senses: passive Perception 14."
  attacks:
    - { name: Tentacles, damage: [2d6 bludgeoning], reach: 15, rider: { harmful: true, modifiers: [[condition, grappled], [condition, restrained]] }, description: "Escape DC 16. While it holds someone, it can use this attack on nobody else." }
  features:
    - { name: Hold Breath, description: Lasts an hour on one breath out of water. }
    - Underwater Camouflage
    - Water Breathing
    - { name: Ink Cloud, uses: { max: 1, per: short }, action: { aim: personal }, description: "Under water, it blots out sight for 20 feet around, for a minute or until a strong current clears it. It may then Dash for a bonus action." }

- name: Giant Owl
  is: large beast
  hd: 3d10
  scores: [13, 15, 12, 8, 13, 10]
  challenge: 0.25
  speed: 5
  darkvision: 120
  proficient: [stealth]
  expert: [perception]
  notes: "Neutral. Speed: fly 60. Senses: passive Perception 15. Languages: Giant Owl; Common, Elvish and Sylvan (understood, not spoken)."
  attacks:
    - { name: Talons, damage: [2d6 slashing] }
  features: [Flyby, Keen Hearing and Sight]

- name: Giant Poisonous Snake
  is: medium beast
  hd: 2d8
  scores: [10, 18, 13, 2, 10, 3]
  challenge: 0.25
  proficient: [perception]
  notes: "Unaligned. Speed: swim 30. Senses: blindsight 10, passive Perception 12."
  attacks:
    - { name: Bite, damage: [1d4 piercing], reach: 10, properties: [finesse], rider: { harmful: true, effect: damage, formula: 3d6, type: poison, save: con-save, dc: 11, half: true } }

- name: Giant Rat
  is: small beast
  hd: 2d6
  scores: [7, 15, 11, 2, 10, 4]
  challenge: 0.125
  darkvision: 60
  notes: "Unaligned. Senses: passive Perception 10."
  attacks:
    - { name: Bite, damage: [1d4 piercing], properties: [finesse] }
  features: [Keen Smell, Pack Tactics]

- name: Giant Rat (Diseased)
  is: small beast
  hd: 2d6
  scores: [7, 15, 11, 2, 10, 4]
  challenge: 0.125
  darkvision: 60
  notes: "Unaligned. Senses: passive Perception 10."
  attacks:
    - { name: Bite, damage: [1d4 piercing], properties: [finesse], rider: { harmful: true, save: con-save, dc: 10 }, description: "A failed save means a disease. Until it is cured only magic heals the victim, whose maximum hit points fall by 1d6 a day. A maximum of 0 is death." }
  features: [Keen Smell, Pack Tactics]

- name: Giant Scorpion
  is: large beast
  hd: 7d10
  scores: [15, 13, 15, 1, 9, 3]
  challenge: 3
  fixedAc: 15
  speed: 40
  notes: "Unaligned. AC: natural armour. Senses: blindsight 60, passive Perception 9."
  attacks:
    - { name: Claw, damage: [1d8 bludgeoning], rider: { harmful: true, modifiers: [[condition, grappled]] }, description: Escape DC 12. It can hold two at once. }
    - { name: Sting, damage: [1d10 piercing], rider: { harmful: true, effect: damage, formula: 4d10, type: poison, save: con-save, dc: 12, half: true } }
  features:
    - { name: Multiattack, routine: [Claw, Claw, Sting] }

- name: Giant Sea Horse
  is: large beast
  hd: 3d10
  scores: [12, 15, 11, 2, 12, 5]
  challenge: 0.5
  fixedAc: 13
  speed: 0
  notes: "Unaligned. AC: natural armour. Speed: swim 40. Senses: passive Perception 11."
  attacks:
    - { name: Ram, damage: [1d6 bludgeoning] }
    - { name: Ram (charge), damage: [1d6 bludgeoning], extra: [2d6 bludgeoning], rider: { harmful: true, save: str-save, dc: 11, modifiers: [[condition, prone]] } }
  features:
    - { name: Charge, description: "After a straight run of 20 feet at its target, use Ram (charge)." }
    - Water Breathing

- name: Giant Shark
  is: huge beast
  hd: 11d12
  scores: [23, 11, 21, 1, 10, 5]
  challenge: 5
  fixedAc: 13
  speed: 0
  proficient: [perception]
  notes: "Unaligned. AC: natural armour. Speed: swim 50. Senses: blindsight 60, passive Perception 13."
  attacks:
    - { name: Bite, damage: [3d10 piercing] }
  features: [Blood Frenzy, Water Breathing]

- name: Giant Spider
  is: large beast
  hd: 4d10
  scores: [14, 16, 12, 2, 11, 4]
  challenge: 1
  fixedAc: 14
  darkvision: 60
  expert: [stealth]
  notes: "Unaligned. AC: natural armour. Speed: climb 30. Senses: blindsight 10, passive Perception 10."
  attacks:
    - { name: Bite, damage: [1d8 piercing], properties: [finesse], rider: { harmful: true, effect: damage, formula: 2d8, type: poison, save: con-save, dc: 11, half: true }, description: "Someone brought to 0 by the venom is stable, but poisoned and paralysed for an hour, healed or not." }
  features:
    - Spider Climb
    - Web Sense
    - Web Walker
    - { name: Web, uses: { max: 1, per: recharge, recharge: 5 }, action: { aim: ray, harmful: true, toHit: 5, modifiers: [[condition, restrained]] }, description: "Range 30 feet, and twice that with disadvantage. Breaking free takes an action and DC 12 Strength, or cutting the web: AC 10, 5 hit points, double damage from fire and none from bludgeoning, poison or psychic." }

- name: Giant Toad
  is: large beast
  hd: 6d10
  scores: [15, 13, 13, 2, 10, 3]
  challenge: 1
  speed: 20
  darkvision: 30
  notes: "Unaligned. Speed: swim 40. Senses: passive Perception 10."
  attacks:
    - { name: Bite, damage: [1d10 piercing], extra: [1d10 poison], rider: { harmful: true, modifiers: [[condition, grappled], [condition, restrained]] }, description: "Escape DC 13. While it holds someone, it can use this attack on nobody else." }
    - { name: Swallow, damage: [1d10 piercing], extra: [1d10 poison], rider: { harmful: true, modifiers: [[condition, blinded], [condition, restrained]] }, description: "A bite at a Medium or smaller victim that it holds. On a hit, end the grapple: the victim is swallowed. There is room for one. Inside, a victim has total cover; use Digest on it each round. Once it is dead, crawling out takes 5 feet of movement and leaves one prone." }
  features:
    - Amphibious
    - Standing Leap
    - { name: Digest, action: { formula: 3d6 } }

- name: Giant Vulture
  is: large beast
  hd: 3d10
  scores: [15, 10, 15, 6, 12, 7]
  challenge: 1
  speed: 10
  proficient: [perception]
  notes: "Neutral evil. Speed: fly 60. Senses: passive Perception 13. Languages: Common (understood, not spoken)."
  attacks:
    - { name: Beak, damage: [2d4 piercing] }
    - { name: Talons, damage: [2d6 slashing] }
  features:
    - Keen Sight and Smell
    - Pack Tactics
    - { name: Multiattack, routine: [Beak, Talons] }

- name: Giant Wasp
  is: medium beast
  hd: 3d8
  scores: [10, 14, 10, 1, 10, 3]
  challenge: 0.5
  speed: 10
  notes: "Unaligned. Speed: fly 50, swim 50. Senses: passive Perception 10."
  attacks:
    - { name: Sting, damage: [1d6 piercing], properties: [finesse], rider: { harmful: true, effect: damage, formula: 3d6, type: poison, save: con-save, dc: 11, half: true }, description: "Someone brought to 0 by the venom is stable, but poisoned and paralysed for an hour, healed or not." }

- name: Giant Weasel
  is: medium beast
  hd: 2d8
  scores: [11, 16, 10, 4, 12, 5]
  challenge: 0.125
  speed: 40
  darkvision: 60
  proficient: [perception, stealth]
  notes: "Unaligned. Senses: passive Perception 13."
  attacks:
    - { name: Bite, damage: [1d4 piercing], properties: [finesse] }
  features: [Keen Hearing and Smell]

- name: Giant Wolf Spider
  is: medium beast
  hd: 2d8
  scores: [12, 16, 13, 3, 12, 4]
  challenge: 0.25
  speed: 40
  darkvision: 60
  proficient: [perception]
  expert: [stealth]
  notes: "Unaligned. Speed: climb 40. Senses: blindsight 10, passive Perception 13."
  attacks:
    - { name: Bite, damage: [1d6 piercing], rider: { harmful: true, effect: damage, formula: 2d6, type: poison, save: con-save, dc: 11, half: true }, description: "Someone brought to 0 by the venom is stable, but poisoned and paralysed for an hour, healed or not." }
  features: [Spider Climb, Web Sense, Web Walker]

- name: Goat
  is: medium beast
  hd: 1d8
  scores: [12, 10, 11, 2, 10, 5]
  challenge: 0
  speed: 40
  notes: "Unaligned. Senses: passive Perception 10."
  attacks:
    - { name: Ram, damage: [1d4 bludgeoning] }
    - { name: Ram (charge), damage: [1d4 bludgeoning], extra: [1d4 bludgeoning], rider: { harmful: true, save: str-save, dc: 10, modifiers: [[condition, prone]] } }
  features:
    - { name: Charge, description: "After a straight run of 20 feet at its target, use Ram (charge)." }
    - Sure-Footed

- name: Hawk
  is: tiny beast
  hd: 1d4
  scores: [5, 16, 8, 2, 14, 6]
  challenge: 0
  speed: 10
  proficient: [perception]
  notes: "Unaligned. Speed: fly 60. Senses: passive Perception 14."
  attacks:
    - { name: Talons, damage: [1 slashing], properties: [finesse], abilityShare: 0 }
  features: [Keen Sight]

- name: Hunter Shark
  is: large beast
  hd: 6d10
  scores: [18, 13, 15, 1, 10, 4]
  challenge: 2
  fixedAc: 12
  speed: 0
  darkvision: 30
  proficient: [perception]
  notes: "Unaligned. Speed: swim 40. Senses: passive Perception 12."
  attacks:
    - { name: Bite, damage: [2d8 piercing] }
  features: [Blood Frenzy, Water Breathing]

- name: Hyena
  is: medium beast
  hd: 1d8
  scores: [11, 13, 12, 2, 12, 5]
  challenge: 0
  speed: 50
  proficient: [perception]
  notes: "Unaligned. Senses: passive Perception 13."
  attacks:
    - { name: Bite, damage: [1d6 piercing] }
  features: [Pack Tactics]

- name: Jackal
  is: small beast
  hd: 1d6
  scores: [8, 15, 11, 3, 12, 6]
  challenge: 0
  speed: 40
  proficient: [perception]
  notes: "Unaligned. Senses: passive Perception 13."
  attacks:
    - { name: Bite, damage: [1d4 piercing] }
  features: [Keen Hearing and Smell, Pack Tactics]

- name: Killer Whale
  is: huge beast
  hd: 12d12
  scores: [19, 10, 13, 3, 12, 7]
  challenge: 3
  fixedAc: 12
  speed: 0
  proficient: [perception]
  notes: "Unaligned. AC: natural armour. Speed: swim 60. Senses: blindsight 120, passive Perception 13."
  attacks:
    - { name: Bite, damage: [5d6 piercing] }
  features:
    - Echolocation
    - { name: Hold Breath, description: Lasts 30 minutes on one breath. }
    - Keen Hearing

- name: Lion
  is: large beast
  hd: 4d10
  scores: [17, 15, 13, 3, 12, 8]
  challenge: 1
  speed: 50
  proficient: [perception]
  expert: [stealth]
  notes: "Unaligned. Senses: passive Perception 13."
  attacks:
    - { name: Bite, damage: [1d8 piercing] }
    - { name: Claw, damage: [1d6 slashing] }
    - { name: Claw (pounce), damage: [1d6 slashing], rider: { harmful: true, save: str-save, dc: 13, modifiers: [[condition, prone]] } }
  features:
    - Keen Smell
    - Pack Tactics
    - Pounce
    - { name: Running Leap, description: Clears 25 feet after a run-up of 10. }

- name: Lizard
  is: tiny beast
  hd: 1d4
  scores: [2, 11, 10, 1, 8, 3]
  challenge: 0
  speed: 20
  darkvision: 30
  notes: "Unaligned. Speed: climb 20. Senses: passive Perception 9."
  attacks:
    - { name: Bite, damage: [1 piercing], abilityShare: 0, attackBonus: 2 }

- name: Mammoth
  is: huge beast
  hd: 11d12
  scores: [24, 9, 21, 3, 11, 6]
  challenge: 6
  fixedAc: 13
  speed: 40
  notes: "Unaligned. AC: natural armour. Senses: passive Perception 10."
  attacks:
    - { name: Gore, damage: [4d8 piercing], reach: 10 }
    - { name: Gore (charge), damage: [4d8 piercing], reach: 10, rider: { harmful: true, save: str-save, dc: 18, modifiers: [[condition, prone]] } }
    - { name: Stomp, damage: [4d10 bludgeoning], description: Only against someone prone. }
  features:
    - { name: Trampling Charge, routine: [Stomp] }

- name: Mastiff
  is: medium beast
  hd: 1d8
  scores: [13, 14, 12, 3, 12, 7]
  challenge: 0.125
  speed: 40
  proficient: [perception]
  notes: "Unaligned. Senses: passive Perception 13."
  attacks:
    - { name: Bite, damage: [1d6 piercing], rider: { harmful: true, save: str-save, dc: 11, modifiers: [[condition, prone]] } }
  features: [Keen Hearing and Smell]

- name: Mule
  is: medium beast
  hd: 2d8
  scores: [14, 10, 13, 2, 10, 5]
  challenge: 0.125
  speed: 40
  notes: "Unaligned. Senses: passive Perception 10."
  attacks:
    - { name: Hooves, damage: [1d4 bludgeoning], attackBonus: -2 }
  features:
    - { name: Beast of Burden, description: Carries as much as a Large beast would. }
    - Sure-Footed

- name: Octopus
  is: small beast
  hd: 1d6
  scores: [4, 15, 11, 3, 10, 4]
  challenge: 0
  speed: 5
  darkvision: 30
  proficient: [perception, stealth]
  notes: "Unaligned. Speed: swim 30. Senses: passive Perception 12."
  attacks:
    - { name: Tentacles, damage: [1 bludgeoning], properties: [finesse], abilityShare: 0, rider: { harmful: true, modifiers: [[condition, grappled]] }, description: "Escape DC 10. While it holds someone, it can use this attack on nobody else." }
  features:
    - { name: Hold Breath, description: Lasts 30 minutes on one breath out of water. }
    - Underwater Camouflage
    - Water Breathing
    - { name: Ink Cloud, uses: { max: 1, per: short }, action: { aim: personal }, description: "Under water, it blots out sight for 5 feet around, for a minute or until a strong current clears it. It may then Dash for a bonus action." }

- name: Owl
  is: tiny beast
  hd: 1d4
  scores: [3, 13, 8, 2, 12, 7]
  challenge: 0
  speed: 5
  darkvision: 120
  proficient: [perception, stealth]
  notes: "Unaligned. Speed: fly 60. Senses: passive Perception 13."
  attacks:
    - { name: Talons, damage: [1 slashing], properties: [finesse], abilityShare: 0 }
  features: [Flyby, Keen Hearing and Sight]

- name: Panther
  is: medium beast
  hd: 3d8
  scores: [14, 15, 10, 3, 14, 7]
  challenge: 0.25
  speed: 50
  proficient: [perception]
  expert: [stealth]
  notes: "Unaligned. Speed: climb 40. Senses: passive Perception 14."
  attacks:
    - { name: Bite, damage: [1d6 piercing] }
    - { name: Claw, damage: [1d4 slashing] }
    - { name: Claw (pounce), damage: [1d4 slashing], rider: { harmful: true, save: str-save, dc: 12, modifiers: [[condition, prone]] } }
  features: [Keen Smell, Pounce]

- name: Plesiosaurus
  is: large beast
  hd: 8d10
  scores: [18, 15, 16, 2, 12, 5]
  challenge: 2
  fixedAc: 13
  speed: 20
  proficient: [perception, stealth]
  notes: "Unaligned. AC: natural armour. Speed: swim 40. Senses: passive Perception 13."
  attacks:
    - { name: Bite, damage: [3d6 piercing], reach: 10 }
  features:
    - { name: Hold Breath, description: Lasts an hour on one breath. }

- name: Poisonous Snake
  is: tiny beast
  hd: 1d4
  scores: [2, 16, 11, 1, 10, 3]
  challenge: 0.125
  notes: "Unaligned. Speed: swim 30. Senses: blindsight 10, passive Perception 10."
  attacks:
    - { name: Bite, damage: [1 piercing], properties: [finesse], abilityShare: 0, rider: { harmful: true, effect: damage, formula: 2d4, type: poison, save: con-save, dc: 10, half: true } }

- name: Polar Bear
  is: large beast
  hd: 5d10
  scores: [20, 10, 16, 2, 13, 7]
  challenge: 2
  fixedAc: 12
  speed: 40
  proficient: [perception]
  notes: "Unaligned. AC: natural armour. Speed: swim 30. Senses: passive Perception 13."
  attacks:
    - { name: Bite, damage: [1d8 piercing] }
    - { name: Claws, damage: [2d6 slashing] }
  features:
    - Keen Smell
    - { name: Multiattack, routine: [Bite, Claws] }

- name: Pony
  is: medium beast
  hd: 2d8
  scores: [15, 10, 13, 2, 11, 7]
  challenge: 0.125
  speed: 40
  notes: "Unaligned. Senses: passive Perception 10."
  attacks:
    - { name: Hooves, damage: [2d4 bludgeoning] }

- name: Quipper
  is: tiny beast
  hd: 1d4
  scores: [2, 16, 9, 1, 7, 2]
  challenge: 0
  speed: 0
  darkvision: 60
  notes: "Unaligned. Speed: swim 40. Senses: passive Perception 8."
  attacks:
    - { name: Bite, damage: [1 piercing], properties: [finesse], abilityShare: 0 }
  features: [Blood Frenzy, Water Breathing]

- name: Rat
  is: tiny beast
  hd: 1d4
  scores: [2, 11, 9, 2, 10, 4]
  challenge: 0
  speed: 20
  darkvision: 30
  notes: "Unaligned. Senses: passive Perception 10."
  attacks:
    - { name: Bite, damage: [1 piercing], abilityShare: 0, attackBonus: 2 }
  features: [Keen Smell]

- name: Raven
  is: tiny beast
  hd: 1d4
  scores: [2, 14, 8, 2, 12, 6]
  challenge: 0
  speed: 10
  proficient: [perception]
  notes: "Unaligned. Speed: fly 50. Senses: passive Perception 13."
  attacks:
    - { name: Beak, damage: [1 piercing], properties: [finesse], abilityShare: 0 }
  features:
    - { name: Mimicry, description: Repeats simple noises that it has heard. DC 10 Insight hears the trick. }

- name: Reef Shark
  is: medium beast
  hd: 4d8
  scores: [14, 13, 13, 1, 10, 4]
  challenge: 0.5
  fixedAc: 12
  speed: 0
  proficient: [perception]
  notes: "Unaligned. AC: natural armour. Speed: swim 40. Senses: blindsight 30, passive Perception 12."
  attacks:
    - { name: Bite, damage: [1d8 piercing] }
  features: [Pack Tactics, Water Breathing]

- name: Rhinoceros
  is: large beast
  hd: 6d10
  scores: [21, 8, 15, 2, 12, 6]
  challenge: 2
  fixedAc: 11
  speed: 40
  notes: "Unaligned. AC: natural armour. Senses: passive Perception 11."
  attacks:
    - { name: Gore, damage: [2d8 bludgeoning] }
    - { name: Gore (charge), damage: [2d8 bludgeoning], extra: [2d8 bludgeoning], rider: { harmful: true, save: str-save, dc: 15, modifiers: [[condition, prone]] } }
  features:
    - { name: Charge, description: "After a straight run of 20 feet at its target, use Gore (charge)." }

- name: Riding Horse
  is: large beast
  hd: 2d10
  scores: [16, 10, 12, 2, 11, 7]
  challenge: 0.25
  speed: 60
  notes: "Unaligned. Senses: passive Perception 10."
  attacks:
    - { name: Hooves, damage: [2d4 bludgeoning] }

- name: Saber-Toothed Tiger
  is: large beast
  hd: 7d10
  scores: [18, 14, 15, 3, 12, 8]
  challenge: 2
  speed: 40
  proficient: [perception]
  expert: [stealth]
  notes: "Unaligned. Senses: passive Perception 13."
  attacks:
    - { name: Bite, damage: [1d10+5 piercing], abilityShare: 0 }
    - { name: Claw, damage: [2d6+5 slashing], abilityShare: 0 }
    - { name: Claw (pounce), damage: [2d6+5 slashing], abilityShare: 0, rider: { harmful: true, save: str-save, dc: 14, modifiers: [[condition, prone]] } }
  features: [Keen Smell, Pounce]

- name: Scorpion
  is: tiny beast
  hd: 1d4
  scores: [2, 11, 8, 1, 8, 2]
  challenge: 0
  fixedAc: 11
  speed: 10
  notes: "Unaligned. AC: natural armour. Senses: blindsight 10, passive Perception 9."
  attacks:
    - { name: Sting, damage: [1 piercing], properties: [finesse], rider: { harmful: true, effect: damage, formula: 1d8, type: poison, save: con-save, dc: 9, half: true } }

- name: Sea Horse
  is: tiny beast
  hd: 1d4
  scores: [1, 12, 8, 1, 10, 2]
  challenge: 0
  speed: 0
  notes: "Unaligned. Speed: swim 20. Senses: passive Perception 10."
  features: [Water Breathing]

- name: Spider
  is: tiny beast
  hd: 1d4
  scores: [2, 14, 8, 1, 10, 2]
  challenge: 0
  speed: 20
  darkvision: 30
  proficient: [stealth]
  notes: "Unaligned. Speed: climb 20. Senses: passive Perception 12."
  attacks:
    - { name: Bite, damage: [1 piercing], properties: [finesse], abilityShare: 0, rider: { harmful: true, effect: damage, formula: 1d4, type: poison, save: con-save, dc: 9 } }
  features: [Spider Climb, Web Sense, Web Walker]

- name: Stirge
  is: tiny beast
  hd: 1d4
  scores: [4, 16, 11, 2, 8, 6]
  challenge: 0.125
  fixedAc: 14
  speed: 10
  darkvision: 60
  notes: "Unaligned. AC: natural armour. Speed: fly 40. Senses: passive Perception 9."
  attacks:
    - { name: Blood Drain, damage: [1d4 piercing], properties: [finesse], description: "It latches on, and uses Feed in place of attacking. Anyone can pull it off with an action. It lets go, for 5 feet of movement, after drinking 10 hit points or when the victim dies." }
  features:
    - { name: Feed, action: { casting: free, harmful: true, effect: damage, formula: 1d4+3, type: untyped }, description: "Use as its turn starts, on the one it has latched on to." }

- name: Swarm of Bats
  is: medium beast
  hd: 5d8
  scores: [5, 15, 10, 2, 12, 4]
  challenge: 0.25
  speed: 0
  resist: [bludgeoning, piercing, slashing]
  conditionImmune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  formless: true
  notes: "Swarm of Tiny beasts, unaligned. Speed: fly 30. Senses: blindsight 60, passive Perception 11."
  attacks:
    - { name: Bites, damage: [2d4 piercing], reach: 0, properties: [finesse], abilityShare: 0 }
    - { name: Bites (bloodied), damage: [1d4 piercing], reach: 0, properties: [finesse], abilityShare: 0 }
  features: [Echolocation, Keen Hearing, Swarm]

- name: Swarm of Beetles
  is: medium beast
  hd: 5d8
  scores: [3, 13, 10, 1, 7, 1]
  challenge: 0.5
  fixedAc: 12
  speed: 20
  resist: [bludgeoning, piercing, slashing]
  conditionImmune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  formless: true
  notes: "Swarm of Tiny beasts, unaligned. AC: natural armour. Speed: burrow 5, climb 20. Senses: blindsight 10, passive Perception 8."
  attacks:
    - { name: Bites, damage: [4d4 piercing], reach: 0, properties: [finesse], abilityShare: 0 }
    - { name: Bites (bloodied), damage: [2d4 piercing], reach: 0, properties: [finesse], abilityShare: 0 }
  features: [Swarm]

- name: Swarm of Centipedes
  is: medium beast
  hd: 5d8
  scores: [3, 13, 10, 1, 7, 1]
  challenge: 0.5
  fixedAc: 12
  speed: 20
  resist: [bludgeoning, piercing, slashing]
  conditionImmune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  formless: true
  notes: "Swarm of Tiny beasts, unaligned. AC: natural armour. Speed: climb 20. Senses: blindsight 10, passive Perception 8."
  attacks:
    - { name: Bites, damage: [4d4 piercing], reach: 0, properties: [finesse], abilityShare: 0, description: "Someone brought to 0 by these is stable, but poisoned and paralysed for an hour, healed or not." }
    - { name: Bites (bloodied), damage: [2d4 piercing], reach: 0, properties: [finesse], abilityShare: 0, description: "Someone brought to 0 by these is stable, but poisoned and paralysed for an hour, healed or not." }
  features: [Swarm]

- name: Swarm of Insects
  is: medium beast
  hd: 5d8
  scores: [3, 13, 10, 1, 7, 1]
  challenge: 0.5
  fixedAc: 12
  speed: 20
  resist: [bludgeoning, piercing, slashing]
  conditionImmune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  formless: true
  notes: "Swarm of Tiny beasts, unaligned. AC: natural armour. Speed: climb 20. Senses: blindsight 10, passive Perception 8."
  attacks:
    - { name: Bites, damage: [4d4 piercing], reach: 0, properties: [finesse], abilityShare: 0 }
    - { name: Bites (bloodied), damage: [2d4 piercing], reach: 0, properties: [finesse], abilityShare: 0 }
  features: [Swarm]

- name: Swarm of Poisonous Snakes
  is: medium beast
  hd: 8d8
  scores: [8, 18, 11, 1, 10, 3]
  challenge: 2
  resist: [bludgeoning, piercing, slashing]
  conditionImmune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  formless: true
  notes: "Swarm of Tiny beasts, unaligned. Speed: swim 30. Senses: blindsight 10, passive Perception 10."
  attacks:
    - { name: Bites, damage: [2d6 piercing], reach: 0, properties: [finesse], abilityShare: 0, rider: { harmful: true, effect: damage, formula: 4d6, type: poison, save: con-save, dc: 10, half: true } }
    - { name: Bites (bloodied), damage: [1d6 piercing], reach: 0, properties: [finesse], abilityShare: 0, rider: { harmful: true, effect: damage, formula: 4d6, type: poison, save: con-save, dc: 10, half: true } }
  features: [Swarm]

- name: Swarm of Quippers
  is: medium beast
  hd: 8d8
  scores: [13, 16, 9, 1, 7, 2]
  challenge: 1
  speed: 0
  darkvision: 60
  resist: [bludgeoning, piercing, slashing]
  conditionImmune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  formless: true
  notes: "Swarm of Tiny beasts, unaligned. Speed: swim 40. Senses: passive Perception 8."
  attacks:
    - { name: Bites, damage: [4d6 piercing], reach: 0, properties: [finesse], abilityShare: 0 }
    - { name: Bites (bloodied), damage: [2d6 piercing], reach: 0, properties: [finesse], abilityShare: 0 }
  features: [Blood Frenzy, Swarm, Water Breathing]

- name: Swarm of Rats
  is: medium beast
  hd: 7d8
  scores: [9, 11, 9, 2, 10, 3]
  challenge: 0.25
  darkvision: 30
  resist: [bludgeoning, piercing, slashing]
  conditionImmune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  formless: true
  notes: "Swarm of Tiny beasts, unaligned. Senses: passive Perception 10."
  attacks:
    - { name: Bites, damage: [2d6 piercing], reach: 0, properties: [finesse] }
    - { name: Bites (bloodied), damage: [1d6 piercing], reach: 0, properties: [finesse] }
  features: [Keen Smell, Swarm]

- name: Swarm of Ravens
  is: medium beast
  hd: 7d8
  scores: [6, 14, 8, 3, 12, 6]
  challenge: 0.25
  speed: 10
  resist: [bludgeoning, piercing, slashing]
  conditionImmune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  formless: true
  notes: "Swarm of Tiny beasts, unaligned. Speed: fly 50. Senses: passive Perception 15."
  attacks:
    - { name: Beaks, damage: [2d6 piercing], properties: [finesse], abilityShare: 0 }
    - { name: Beaks (bloodied), damage: [1d6 piercing], properties: [finesse], abilityShare: 0 }
  features: [Swarm]

- name: Swarm of Spiders
  is: medium beast
  hd: 5d8
  scores: [3, 13, 10, 1, 7, 1]
  challenge: 0.5
  fixedAc: 12
  speed: 20
  resist: [bludgeoning, piercing, slashing]
  conditionImmune: [charmed, frightened, paralyzed, petrified, prone, restrained, stunned]
  formless: true
  notes: "Swarm of Tiny beasts, unaligned. AC: natural armour. Speed: climb 20. Senses: blindsight 10, passive Perception 8."
  attacks:
    - { name: Bites, damage: [4d4 piercing], reach: 0, properties: [finesse], abilityShare: 0 }
    - { name: Bites (bloodied), damage: [2d4 piercing], reach: 0, properties: [finesse], abilityShare: 0 }
  features: [Swarm, Spider Climb, Web Sense, Web Walker]

- name: Swarm of Wasps
  is: medium beast
  hd: 5d8
  scores: [3, 13, 10, 1, 7, 1]
  challenge: 0.5
  fixedAc: 12
  speed: 5
  resist: [bludgeoning, piercing, slashing]
  conditionImmune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  formless: true
  notes: "Swarm of Tiny beasts, unaligned. AC: natural armour. Speed: fly 30. Senses: blindsight 10, passive Perception 8."
  attacks:
    - { name: Bites, damage: [4d4 piercing], reach: 0, properties: [finesse], abilityShare: 0 }
    - { name: Bites (bloodied), damage: [2d4 piercing], reach: 0, properties: [finesse], abilityShare: 0 }
  features: [Swarm]

- name: Tiger
  is: large beast
  hd: 5d10
  scores: [17, 15, 14, 3, 12, 8]
  challenge: 1
  speed: 40
  darkvision: 60
  proficient: [perception]
  expert: [stealth]
  notes: "Unaligned. Senses: passive Perception 13."
  attacks:
    - { name: Bite, damage: [1d10 piercing] }
    - { name: Claw, damage: [1d8 slashing] }
    - { name: Claw (pounce), damage: [1d8 slashing], rider: { harmful: true, save: str-save, dc: 13, modifiers: [[condition, prone]] } }
  features: [Keen Smell, Pounce]

- name: Triceratops
  is: huge beast
  hd: 10d12
  scores: [22, 9, 17, 2, 11, 5]
  challenge: 5
  fixedAc: 13
  speed: 50
  notes: "Unaligned. AC: natural armour. Senses: passive Perception 10."
  attacks:
    - { name: Gore, damage: [4d8 piercing] }
    - { name: Gore (charge), damage: [4d8 piercing], rider: { harmful: true, save: str-save, dc: 13, modifiers: [[condition, prone]] } }
    - { name: Stomp, damage: [3d10 bludgeoning], description: Only against someone prone. }
  features:
    - { name: Trampling Charge, routine: [Stomp] }

- name: Tyrannosaurus Rex
  is: huge beast
  hd: 13d12
  scores: [25, 10, 19, 2, 12, 9]
  challenge: 8
  fixedAc: 13
  speed: 50
  proficient: [perception]
  notes: "Unaligned. AC: natural armour. Senses: passive Perception 14."
  attacks:
    - { name: Bite, damage: [4d12 piercing], reach: 10, rider: { harmful: true, modifiers: [[condition, grappled], [condition, restrained]] }, description: "Escape DC 17. It cannot hold anything bigger than Medium: take the conditions off such a target. While it holds someone, it can use this attack on nobody else." }
    - { name: Tail, damage: [3d8 bludgeoning], reach: 10 }
  features:
    - { name: Multiattack, routine: [Bite, Tail], description: "The two must go to different creatures, so target two." }

- name: Vulture
  is: medium beast
  hd: 1d8
  scores: [7, 10, 13, 2, 12, 4]
  challenge: 0
  speed: 10
  proficient: [perception]
  notes: "Unaligned. Speed: fly 50. Senses: passive Perception 13."
  attacks:
    - { name: Beak, damage: [1d4 piercing], properties: [finesse] }
  features: [Keen Sight and Smell, Pack Tactics]

- name: Warhorse
  is: large beast
  hd: 3d10
  scores: [18, 12, 13, 2, 12, 7]
  challenge: 0.5
  speed: 60
  notes: "Unaligned. Senses: passive Perception 11."
  attacks:
    - { name: Hooves, damage: [2d6 bludgeoning] }
    - { name: Hooves (charge), damage: [2d6 bludgeoning], rider: { harmful: true, save: str-save, dc: 14, modifiers: [[condition, prone]] } }
  features:
    - { name: Trampling Charge, routine: [Hooves] }

- name: Weasel
  is: tiny beast
  hd: 1d4
  scores: [3, 16, 8, 2, 12, 3]
  challenge: 0
  proficient: [perception, stealth]
  notes: "Unaligned. Senses: passive Perception 13."
  attacks:
    - { name: Bite, damage: [1 piercing], properties: [finesse], abilityShare: 0 }
  features: [Keen Hearing and Smell]

- name: Wolf
  is: medium beast
  hd: 2d8
  scores: [12, 15, 12, 3, 12, 6]
  challenge: 0.25
  fixedAc: 13
  speed: 40
  proficient: [perception, stealth]
  notes: "Unaligned. AC: natural armour. Senses: passive Perception 13."
  attacks:
    - { name: Bite, damage: [2d4 piercing], properties: [finesse], rider: { harmful: true, save: str-save, dc: 11, modifiers: [[condition, prone]] } }
  features: [Keen Hearing and Smell, Pack Tactics]
