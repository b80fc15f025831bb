# Names and figures from the SRD 5.1 (CC-BY-4.0). See NOTICE.md.
- name: Animated Armor
  is: medium construct
  hd: 6d8
  scores: [14, 11, 13, 1, 3, 1]
  challenge: 1
  fixedAc: 18
  speed: 25
  immune: [poison, psychic]
  conditionImmune: [blinded, charmed, deafened, frightened, paralyzed, petrified, poisoned]
  notes: "Unaligned. AC: natural armour. Senses: blindsight 60 (blind past that), passive Perception 6.\nImmune to exhaustion."
  attacks:
    - { name: Slam, damage: [1d6 bludgeoning] }
  features:
    - Antimagic Susceptibility
    - False Appearance
    - { name: Multiattack, routine: [Slam, Slam] }

- name: Clay Golem
  is: large construct
  hd: 14d10
  scores: [20, 9, 18, 3, 8, 1]
  challenge: 9
  fixedAc: 14
  speed: 20
  darkvision: 60
  immune: [acid, poison, psychic]
  mundaneDefence: immune
  conditionImmune: [charmed, frightened, paralyzed, petrified, poisoned]
  notes: "Unaligned. AC: natural armour. Senses: passive Perception 9. Languages: its maker's (understood, not spoken).\nImmune to exhaustion. Adamantine weapons harm it as magical ones do, which is left to the table."
  attacks:
    - { name: Slam, damage: [2d10 bludgeoning], attackBonus: -1, magical: true, rider: { harmful: true, save: con-save, dc: 15 }, description: "On a failed save, lower the victim's maximum hit points by the damage, until Greater Restoration or the like. A maximum of 0 is death." }
  features:
    - { name: Acid Absorption, description: "Acid mends it: heal it by whatever that damage would have been." }
    - { name: Berserk, description: "At 60 hit points or less, roll a d6 as each of its turns starts. A 6 sends it berserk until it is destroyed or fully mended: it goes for the closest creature in sight, or smashes something (smaller than itself, for choice) if nobody can be reached." }
    - Immutable Form
    - Magic Resistance
    - Magic Weapons
    - { name: Multiattack, routine: [Slam, Slam] }
    - { name: Haste, uses: { max: 1, per: recharge, recharge: 5 }, action: { aim: personal, lasts: nextTurn, modifiers: [[bonus, ac, 2], [advantage, dex-save]] }, description: "A burst of speed, which also allows Hasted Slam." }
    - { name: Hasted Slam, action: { casting: bonus }, routine: [Slam], description: Only while its Haste lasts. }

- name: Flesh Golem
  is: medium construct
  hd: 11d8
  scores: [19, 9, 18, 6, 10, 5]
  challenge: 5
  darkvision: 60
  immune: [lightning, poison]
  mundaneDefence: immune
  conditionImmune: [charmed, frightened, paralyzed, petrified, poisoned]
  notes: "Neutral. Senses: passive Perception 10. Languages: its maker's (understood, not spoken).\nImmune to exhaustion. Adamantine weapons harm it as magical ones do, which is left to the table."
  attacks:
    - { name: Slam, damage: [2d8 bludgeoning], magical: true }
  features:
    - { name: Berserk, description: "At 40 hit points or less, roll a d6 as each of its turns starts. A 6 sends it berserk until it is destroyed or fully mended: it goes for the closest creature in sight, or smashes something (smaller than itself, for choice) if nobody can be reached. Its maker, if heard from within 60 feet, can calm it with an action and DC 15 Persuasion, though further damage at that level starts the rolls again." }
    - { name: Aversion of Fire, action: { casting: free, aim: personal, lasts: nextTurn, modifiers: [[disadvantage, attack], [disadvantage, check]] }, description: Use whenever fire has hurt it. }
    - Immutable Form
    - Lightning Absorption
    - Magic Resistance
    - Magic Weapons
    - { name: Multiattack, routine: [Slam, Slam] }

- name: Flying Sword
  is: small construct
  hd: 5d6
  scores: [12, 15, 11, 1, 5, 1]
  challenge: 0.25
  fixedAc: 17
  speed: 0
  proficient: [dex-save]
  immune: [poison, psychic]
  conditionImmune: [blinded, charmed, frightened, paralyzed, petrified, poisoned]
  notes: "Unaligned. AC: natural armour. Speed: fly 50 (hovers). Senses: blindsight 60 (blind past that), passive Perception 7."
  attacks:
    - { name: Longsword, category: natural, damage: [1d8 slashing] }
  features: [Antimagic Susceptibility, False Appearance]

- name: Homunculus
  is: tiny construct
  hd: 2d4
  scores: [4, 15, 11, 10, 10, 7]
  challenge: 0
  fixedAc: 13
  speed: 20
  darkvision: 60
  immune: [poison]
  conditionImmune: [charmed, poisoned]
  notes: "Neutral. AC: natural armour. Speed: fly 40. Senses: passive Perception 10. Languages: its maker's (understood, not spoken)."
  attacks:
    - { name: Bite, damage: [1 piercing], properties: [finesse], abilityShare: 0, rider: { harmful: true, save: con-save, dc: 10, lasts: minute, modifiers: [[condition, poisoned]] }, description: "On a save of 5 or less, make it 1d10 minutes, spent unconscious." }
  features:
    - { name: Telepathic Bond, description: "On the same plane, it and its master talk mind to mind, and it can share its senses." }

- name: Iron Golem
  is: large construct
  hd: 20d10
  scores: [24, 9, 20, 3, 11, 1]
  challenge: 16
  fixedAc: 20
  darkvision: 120
  immune: [fire, poison, psychic]
  mundaneDefence: immune
  conditionImmune: [charmed, frightened, paralyzed, petrified, poisoned]
  notes: "Unaligned. AC: natural armour. Senses: passive Perception 10. Languages: its maker's (understood, not spoken).\nImmune to exhaustion. Adamantine weapons harm it as magical ones do, which is left to the table."
  attacks:
    - { name: Slam, damage: [3d8 bludgeoning], attackBonus: 1, magical: true }
    - { name: Sword, damage: [3d10 slashing], properties: [held], reach: 10, attackBonus: 1, magical: true }
  features:
    - { name: Fire Absorption, description: "Fire mends it: heal it by whatever that damage would have been." }
    - Immutable Form
    - Magic Resistance
    - Magic Weapons
    - { name: Multiattack, routine: [Sword, Sword] }
    - { name: Multiattack (slams), like: Multiattack, routine: [Slam, Slam] }
    - { name: Poison Breath, like: Breath Weapon, action: { formula: 10d8, type: poison, save: con-save, dc: 19 }, description: A 15-foot cone. }

- name: Rug of Smothering
  is: large construct
  hd: 6d10
  scores: [17, 14, 10, 1, 3, 1]
  challenge: 2
  speed: 10
  immune: [poison, psychic]
  conditionImmune: [blinded, charmed, frightened, paralyzed, petrified, poisoned]
  notes: "Unaligned. Senses: blindsight 60 (blind past that), passive Perception 6."
  attacks:
    - { name: Smother, rider: { harmful: true, modifiers: [[condition, grappled], [condition, restrained], [condition, blinded]] }, description: "Only against Medium or smaller, and one at a time. Escape DC 13. The victim cannot breathe; use Squeeze on it each round." }
  features:
    - Antimagic Susceptibility
    - { name: Damage Transfer, description: "While it holds someone, split any damage to it evenly between them." }
    - False Appearance
    - { name: Squeeze, action: { casting: free, harmful: true, effect: damage, formula: 2d6+3, type: bludgeoning }, description: "Use on the one it smothers, as that victim's turn starts." }

- name: Shield Guardian
  is: large construct
  hd: 15d10
  scores: [18, 8, 18, 7, 10, 3]
  challenge: 7
  fixedAc: 17
  darkvision: 60
  immune: [poison]
  conditionImmune: [charmed, frightened, paralyzed, poisoned]
  notes: "Unaligned. AC: natural armour. Senses: blindsight 10, passive Perception 10. Languages: orders in any tongue (understood, not spoken).\nImmune to exhaustion."
  attacks:
    - { name: Fist, damage: [2d6 bludgeoning] }
  features:
    - { name: Bound, description: "Whoever wears its amulet can summon it by thought from anywhere on the plane, and it always knows the way. Within 60 feet, move half of the wearer's damage, rounded up, on to it." }
    - Regeneration
    - { name: Spell Storing, description: "The amulet's wearer can cast one spell, up to 4th level, into it in place of any held before. It lets the spell go once, with no components and just as it was cast, on an order or an agreed trigger." }
    - { name: Multiattack, routine: [Fist, Fist] }
    - { name: Shield, action: { casting: reaction, aim: personal }, description: "Next to its amulet's wearer, it raises their AC by 2 against one attack. Amend the attack to a miss if that is enough." }

- name: Stone Golem
  is: large construct
  hd: 17d10
  scores: [22, 9, 20, 3, 11, 1]
  challenge: 10
  fixedAc: 17
  darkvision: 120
  immune: [poison, psychic]
  mundaneDefence: immune
  conditionImmune: [charmed, frightened, paralyzed, petrified, poisoned]
  notes: "Unaligned. AC: natural armour. Senses: passive Perception 10. Languages: its maker's (understood, not spoken).\nImmune to exhaustion. Adamantine weapons harm it as magical ones do, which is left to the table."
  attacks:
    - { name: Slam, damage: [3d8 bludgeoning], magical: true }
  features:
    - Immutable Form
    - Magic Resistance
    - Magic Weapons
    - { name: Multiattack, routine: [Slam, Slam] }
    - { name: Slow, like: Slowing Breath, uses: { max: 1, per: recharge, recharge: 5 }, action: { save: wis-save, dc: 17 }, description: "Target any it chooses in sight within 10 feet. Besides the halved speed, a victim loses its reactions, attacks once a turn at most, and must choose between an action and a bonus action." }
