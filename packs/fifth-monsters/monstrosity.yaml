# Names and figures from the SRD 5.1 (CC-BY-4.0). See NOTICE.md.
- name: Androsphinx
  is: large monstrosity
  hd: 19d10
  scores: [22, 10, 20, 16, 18, 23]
  challenge: 17
  fixedAc: 17
  speed: 40
  proficient: [dex-save, con-save, int-save, wis-save, arcana, perception]
  expert: [religion]
  immune: [psychic]
  mundaneDefence: immune
  conditionImmune: [charmed, frightened]
  casterLevel: 12
  castsWith: wis
  notes: "Lawful neutral. AC: natural armour. Speed: fly 60. Senses: truesight 120, passive Perception 20. Languages: Common, Sphinx."
  attacks:
    - { name: Claw, damage: [2d10 slashing], magical: true }
  features:
    - Inscrutable
    - Magic Weapons
    - { name: Spellcasting, description: "Casts its prepared spells from slots, as a full caster of its caster level. It needs no materials." }
    - { name: Multiattack, routine: [Claw, Claw] }
    - { name: Roar, uses: { max: 3 }, description: "Its three roars come in order between long rests, and each carries 500 feet to all who can hear." }
    - { name: First Roar, uses: { from: Roar }, action: { aim: area, harmful: true, save: wis-save, dc: 18, lasts: minute, repeatSave: true, modifiers: [[condition, frightened]] }, description: The first since its last long rest. }
    - { name: Second Roar, uses: { from: Roar }, action: { aim: area, harmful: true, save: wis-save, dc: 18, lasts: minute, repeatSave: true, modifiers: [[condition, deafened], [condition, frightened], [condition, paralyzed]] }, description: The second since its last long rest. }
    - { name: Third Roar, uses: { from: Roar }, action: { aim: area, harmful: true, effect: damage, formula: 8d10, type: thunder, save: con-save, dc: 18, half: true, modifiers: [[condition, prone]] }, description: The third since its last long rest. }
    - Legendary Actions
    - { name: Claw Attack, like: Legendary Attack, routine: [Claw] }
    - { name: Teleport, uses: { from: Legendary Actions, cost: 2 }, action: { casting: legendary } }
    - { name: Cast a Spell, uses: { from: Legendary Actions, cost: 3 }, action: { casting: legendary, aim: personal, effect: action }, description: "Pays for one prepared spell, which is then cast from its spells and takes its slot." }
  spells: [Sacred Flame, Spare the Dying, Thaumaturgy, Command, Detect Evil and Good, Detect Magic, Lesser Restoration, Zone of Truth, Dispel Magic, Tongues, Banishment, Freedom of Movement, Flame Strike, Greater Restoration, Heroes' Feast]

- name: Ankheg
  is: large monstrosity
  hd: 6d10
  scores: [17, 11, 13, 1, 13, 6]
  challenge: 2
  fixedAc: 14
  darkvision: 60
  notes: "Unaligned. AC: natural armour, 11 while prone. Speed: burrow 10. Senses: tremorsense 60, passive Perception 11."
  attacks:
    - { name: Bite, damage: [2d6 slashing], extra: [1d6 acid], rider: { harmful: true, modifiers: [[condition, grappled]] }, description: "Escape DC 13. It cannot hold anything bigger than Large: take the condition off such a target. It then bites only that victim, with advantage." }
  features:
    - { name: Acid Spray, like: Breath Weapon, uses: { max: 1, per: recharge, recharge: 6 }, action: { formula: 3d6, type: acid, save: dex-save, dc: 13 }, description: A line 30 feet by 5. Not while it holds someone. }

- name: Basilisk
  is: medium monstrosity
  hd: 8d8
  scores: [16, 8, 15, 2, 8, 7]
  challenge: 3
  fixedAc: 12
  speed: 20
  darkvision: 60
  notes: "Unaligned. AC: natural armour. Senses: passive Perception 9."
  attacks:
    - { name: Bite, damage: [2d6 piercing], extra: [2d6 poison] }
  features:
    - { name: Petrifying Gaze, action: { casting: free, harmful: true, save: con-save, dc: 12, modifiers: [[condition, restrained]] }, description: "Use on anyone who begins a turn within 30 feet, each seeing the other. The victim is restrained as it stiffens, and saves once more when its next turn ends: a pass frees it, and a second failure leaves it petrified until Greater Restoration or the like.\nAnyone not surprised may look away instead, and then cannot see it for a round; a glance back means saving at once. A well-lit reflection within 30 feet fools it into gazing at itself." }

- name: Behir
  is: huge monstrosity
  hd: 16d12
  scores: [23, 16, 18, 7, 14, 12]
  challenge: 11
  fixedAc: 17
  speed: 50
  darkvision: 90
  proficient: [perception, stealth]
  immune: [lightning]
  notes: "Neutral evil. AC: natural armour. Speed: climb 40. Senses: passive Perception 16. Languages: Draconic."
  attacks:
    - { name: Bite, damage: [3d10 piercing], reach: 10 }
    - { name: Swallow, damage: [3d10 piercing], reach: 10, rider: { harmful: true, modifiers: [[condition, blinded], [condition, restrained]] }, description: "A bite at a Medium or smaller victim that it holds. On a hit, end the grapple: the victim is swallowed. There is room for one. Inside, a victim has total cover; use Digest on it each round. If those inside deal 30 damage in one turn, it needs a DC 14 Constitution save as that turn ends, or spits them out prone within 10 feet. Once it is dead, crawling out takes 15 feet of movement and leaves one prone." }
    - { name: Constrict, damage: [2d10 bludgeoning], extra: [2d10+6 slashing], rider: { harmful: true, modifiers: [[condition, grappled], [condition, restrained]] }, description: Only against Large or smaller. Escape DC 16. It holds one at a time. }
  features:
    - { name: Multiattack, routine: [Bite, Constrict] }
    - { name: Lightning Breath, like: Breath Weapon, action: { formula: 12d10, type: lightning, save: dex-save, dc: 16 }, description: A line 20 feet by 5. }
    - Digest

- name: Bulette
  is: large monstrosity
  hd: 9d10
  scores: [19, 11, 21, 2, 10, 5]
  challenge: 5
  fixedAc: 17
  speed: 40
  darkvision: 60
  expert: [perception]
  notes: "Unaligned. AC: natural armour. Speed: burrow 40. Senses: tremorsense 60, passive Perception 16."
  attacks:
    - { name: Bite, damage: [4d12 piercing] }
  features:
    - { name: Standing Leap, description: Needs no run-up to jump 30 feet along or 15 feet up. }
    - { name: Deadly Leap, action: { aim: area, harmful: true, effect: damage, formula: 3d6+4, type: bludgeoning, extra: 3d6+4, extraType: slashing, save: str-save, dc: 16, half: true, modifiers: [[condition, prone]] }, description: "After a jump of 15 feet or more, it comes down on everyone in its space. Those who pass step 5 feet clear, or fall prone if there is no room. Each may choose to save with Dexterity instead." }
    - { name: Deadly Leap (Dexterity), action: { casting: free, aim: area, harmful: true, effect: damage, formula: 3d6+4, type: bludgeoning, extra: 3d6+4, extraType: slashing, save: dex-save, dc: 16, half: true, modifiers: [[condition, prone]] }, description: "The same leap, for those who choose to dodge it." }

- name: Centaur
  is: large monstrosity
  hd: 6d10
  scores: [18, 14, 14, 9, 13, 11]
  challenge: 2
  speed: 50
  proficient: [athletics, perception, survival]
  notes: "Neutral good. Senses: passive Perception 13. Languages: Elvish, Sylvan."
  attacks:
    - { name: Pike, damage: [1d10 piercing], reach: 10 }
    - { name: Pike (charge), damage: [1d10 piercing], extra: [3d6 piercing], reach: 10 }
    - { name: Hooves, damage: [2d6 bludgeoning] }
    - { name: Longbow, damage: [1d8 piercing], ranged: true, range: [150, 600] }
  features:
    - { name: Charge, description: "After a straight run of 30 feet at its target, use Pike (charge)." }
    - { name: Multiattack, routine: [Pike, Hooves] }
    - { name: Multiattack (charge), like: Multiattack, routine: [Pike (charge), Hooves] }
    - { name: Multiattack (ranged), like: Multiattack, routine: [Longbow, Longbow] }

- name: Chimera
  is: large monstrosity
  hd: 12d10
  scores: [19, 11, 19, 3, 14, 10]
  challenge: 6
  fixedAc: 14
  darkvision: 60
  expert: [perception]
  notes: "Chaotic evil. AC: natural armour. Speed: fly 60. Senses: passive Perception 18. Languages: Draconic (understood, not spoken)."
  attacks:
    - { name: Bite, damage: [2d6 piercing] }
    - { name: Horns, damage: [1d12 bludgeoning] }
    - { name: Claws, damage: [2d6 slashing] }
  features:
    - { name: Multiattack, routine: [Bite, Horns, Claws] }
    - { name: Multiattack (with breath), like: Multiattack, routine: [Bite, Claws], description: "Goes with its Fire Breath, which takes the place of the Horns. To give up the Bite instead, click Horns and Claws." }
    - { name: Fire Breath, like: Breath Weapon, action: { casting: free, formula: 7d8, type: fire, save: dex-save, dc: 15 }, description: "A 15-foot cone. Free alongside Multiattack (with breath), and otherwise its action." }

- name: Cockatrice
  is: small monstrosity
  hd: 6d6
  scores: [6, 12, 12, 2, 13, 5]
  challenge: 0.5
  speed: 20
  darkvision: 60
  notes: "Unaligned. Speed: fly 40. Senses: passive Perception 11."
  attacks:
    - { name: Bite, damage: [1d4 piercing], properties: [finesse], rider: { harmful: true, save: con-save, dc: 11, modifiers: [[condition, restrained]] }, description: "The victim is restrained as it stiffens, and saves once more when its next turn ends: a pass frees it, and a second failure leaves it petrified for 24 hours." }

- name: Darkmantle
  is: small monstrosity
  hd: 5d6
  scores: [16, 12, 13, 2, 10, 5]
  challenge: 0.5
  speed: 10
  proficient: [stealth]
  notes: "Unaligned. Speed: fly 30. Senses: blindsight 60, passive Perception 10."
  attacks:
    - { name: Crush, damage: [1d6 bludgeoning], description: "It clings on, moves only with the victim, and attacks only that one, with advantage. If it hit a Medium or smaller victim with advantage it covers the head, blinding and smothering. Pulling it off takes an action and DC 13 Strength; letting go costs it 5 feet of movement." }
  features:
    - Echolocation
    - False Appearance
    - { name: Darkness Aura, uses: { max: 1 }, action: { aim: personal, lasts: tenMinutes, concentration: true }, description: "Magical darkness follows it for 15 feet around, corners or no. Darkvision and ordinary light are useless there, and it snuffs out light spells up to 2nd level." }

- name: Death Dog
  is: medium monstrosity
  hd: 6d8
  scores: [15, 14, 14, 3, 13, 6]
  challenge: 1
  speed: 40
  darkvision: 120
  proficient: [stealth]
  expert: [perception]
  notes: "Neutral evil. Senses: passive Perception 15."
  attacks:
    - { name: Bite, damage: [1d6 piercing], rider: { harmful: true, save: con-save, dc: 12, modifiers: [[condition, poisoned]] }, description: "A disease, lasting until cured. The victim saves again daily, and each failure takes 1d10 off its maximum hit points until the cure. A maximum of 0 is death." }
  features:
    - { name: Two-Headed, like: Two Heads }
    - { name: Multiattack, routine: [Bite, Bite] }

- name: Doppelganger
  is: medium monstrosity
  hd: 8d8
  scores: [11, 18, 14, 11, 12, 14]
  challenge: 3
  darkvision: 60
  proficient: [insight]
  expert: [deception]
  conditionImmune: [charmed]
  notes: "Shapechanger, unaligned. Senses: passive Perception 11. Languages: Common."
  attacks:
    - { name: Slam, damage: [1d6 bludgeoning], properties: [finesse] }
  features:
    - { name: Shapechanger, description: "For an action it copies any Small or Medium humanoid that it has seen, or drops the disguise. Only its size changes. Its gear does not change, and death restores its true shape." }
    - { name: Ambusher, equipped: false, modifiers: [[advantage, attack]], description: "Switch on in the first round against a foe it has surprised, for advantage." }
    - { name: Surprise Attack, modifiers: [[damage, attack, 3d6, precision]] }
    - { name: Multiattack, routine: [Slam, Slam] }
    - { name: Read Thoughts, action: { aim: personal, lasts: permanent, concentration: true }, description: "Listens to the surface of one mind within 60 feet while it concentrates. Give it advantage on Insight, Deception, Intimidation and Persuasion against that person. Any lead blocks it, as do 2 inches of metal, 2 feet of stone or 3 of wood or earth." }

- name: Drider
  is: large monstrosity
  hd: 13d10
  scores: [16, 16, 18, 13, 14, 12]
  challenge: 6
  fixedAc: 19
  darkvision: 120
  proficient: [perception]
  expert: [stealth]
  castsWith: wis
  notes: "Chaotic evil. AC: natural armour. Speed: climb 30. Senses: passive Perception 15. Languages: Elvish, Undercommon."
  attacks:
    - { name: Bite, damage: [1d4 piercing], extra: [2d8 poison], abilityShare: 0 }
    - { name: Longsword, damage: [1d8 slashing], versatile: 1d10, properties: [versatile] }
    - { name: Longbow, damage: [1d8 piercing], extra: [1d8 poison], ranged: true, range: [150, 600] }
  features:
    - Fey Ancestry
    - Innate Spellcasting
    - Spider Climb
    - Sunlight Sensitivity
    - Web Walker
    - { name: Multiattack, routine: [Longsword, Longsword, Longsword] }
    - { name: Multiattack (bite), like: Multiattack, routine: [Longsword, Longsword, Bite] }
    - { name: Multiattack (ranged), like: Multiattack, routine: [Longbow, Longbow, Longbow], description: "One of the shots may be a Bite instead: click the attacks singly." }
  spells:
    - { name: Dancing Lights, source: innate }
    - { name: Darkness, source: innate, uses: { max: 1 } }
    - { name: Faerie Fire, source: innate, uses: { max: 1 } }

- name: Ettercap
  is: medium monstrosity
  hd: 8d8
  scores: [14, 15, 13, 7, 12, 8]
  challenge: 2
  fixedAc: 13
  darkvision: 60
  proficient: [perception, stealth, survival]
  notes: "Neutral evil. AC: natural armour. Speed: climb 30. Senses: passive Perception 13."
  attacks:
    - { name: Bite, damage: [1d8 piercing], extra: [1d8 poison], rider: { harmful: true, save: con-save, dc: 11, lasts: minute, repeatSave: true, modifiers: [[condition, poisoned]] } }
    - { name: Claws, damage: [2d4 slashing] }
  features:
    - Spider Climb
    - Web Sense
    - Web Walker
    - { name: Multiattack, routine: [Bite, Claws] }
    - { name: Web, uses: { max: 1, per: recharge, recharge: 5 }, action: { aim: ray, harmful: true, toHit: 4, modifiers: [[condition, restrained]] }, description: "Range 30 feet, and twice that with disadvantage. Only against Large or smaller. Breaking free takes an action and DC 11 Strength, or cutting the web: AC 10, 5 hit points, double damage from fire and none from bludgeoning." }

- name: Gorgon
  is: large monstrosity
  hd: 12d10
  scores: [20, 11, 18, 2, 12, 7]
  challenge: 5
  fixedAc: 19
  speed: 40
  darkvision: 60
  proficient: [perception]
  conditionImmune: [petrified]
  notes: "Unaligned. AC: natural armour. Senses: passive Perception 14."
  attacks:
    - { name: Gore, damage: [2d12 piercing] }
    - { name: Gore (charge), damage: [2d12 piercing], rider: { harmful: true, save: str-save, dc: 16, modifiers: [[condition, prone]] } }
    - { name: Hooves, damage: [2d10 bludgeoning] }
  features:
    - { name: Trampling Charge, routine: [Hooves] }
    - { name: Petrifying Breath, uses: { max: 1, per: recharge, recharge: 5 }, action: { aim: area, harmful: true, save: con-save, dc: 13, modifiers: [[condition, restrained]] }, description: "A 30-foot cone. The victim is restrained as it stiffens, and saves once more when its next turn ends: a pass frees it, and a second failure leaves it petrified until Greater Restoration or the like." }

- name: Grick
  is: medium monstrosity
  hd: 6d8
  scores: [14, 14, 11, 3, 14, 5]
  challenge: 2
  fixedAc: 14
  darkvision: 60
  mundaneDefence: resist
  thickHide: true
  notes: "Neutral. AC: natural armour. Speed: climb 30. Senses: passive Perception 12."
  attacks:
    - { name: Tentacles, damage: [2d6 slashing] }
    - { name: Beak, damage: [1d6 piercing] }
  features:
    - Stone Camouflage
    - { name: Multiattack, modifiers: [[attacks, "", 2]], routine: [Tentacles], description: "On a hit, click the Beak against the same target." }

- name: Griffon
  is: large monstrosity
  hd: 7d10
  scores: [18, 15, 16, 2, 13, 8]
  challenge: 2
  darkvision: 60
  expert: [perception]
  notes: "Unaligned. Speed: fly 80. Senses: passive Perception 15."
  attacks:
    - { name: Beak, damage: [1d8 piercing] }
    - { name: Claws, damage: [2d6 slashing] }
  features:
    - Keen Sight
    - { name: Multiattack, routine: [Beak, Claws] }

- name: Guardian Naga
  is: large monstrosity
  hd: 15d10
  scores: [19, 18, 16, 16, 19, 18]
  challenge: 10
  fixedAc: 18
  speed: 40
  darkvision: 60
  proficient: [dex-save, con-save, int-save, wis-save, cha-save]
  immune: [poison]
  conditionImmune: [charmed, poisoned]
  casterLevel: 11
  castsWith: wis
  notes: "Lawful good. AC: natural armour. Senses: passive Perception 14. Languages: Celestial, Common."
  attacks:
    - { name: Bite, damage: [1d8 piercing], reach: 10, rider: { harmful: true, effect: damage, formula: 10d8, type: poison, save: con-save, dc: 15, half: true } }
    - { name: Spit Poison, ranged: true, range: [15, 30], rider: { harmful: true, effect: damage, formula: 10d8, type: poison, save: con-save, dc: 15, half: true } }
  features:
    - { name: Rejuvenation, description: "Death keeps it only 1d6 days, after which it is back whole. Nothing short of Wish prevents this." }
    - { name: Spellcasting, description: "Casts its prepared spells from slots, as a full caster of its caster level. It needs only words." }
  spells: [Mending, Sacred Flame, Thaumaturgy, Command, Cure Wounds, Shield of Faith, Calm Emotions, Hold Person, Bestow Curse, Clairvoyance, Banishment, Freedom of Movement, Flame Strike, Geas, True Seeing]

- name: Gynosphinx
  is: large monstrosity
  hd: 16d10
  scores: [18, 15, 16, 18, 18, 18]
  challenge: 11
  fixedAc: 17
  speed: 40
  proficient: [perception, religion]
  expert: [arcana, history]
  mundaneDefence: resist
  immune: [psychic]
  conditionImmune: [charmed, frightened]
  casterLevel: 9
  castsWith: int
  notes: "Lawful neutral. AC: natural armour. Speed: fly 60. Senses: truesight 120, passive Perception 18. Languages: Common, Sphinx."
  attacks:
    - { name: Claw, damage: [2d8 slashing], attackBonus: 1, magical: true }
  features:
    - Inscrutable
    - Magic Weapons
    - { name: Spellcasting, description: "Casts its prepared spells from slots, as a full caster of its caster level. It needs no materials." }
    - { name: Multiattack, routine: [Claw, Claw] }
    - Legendary Actions
    - { name: Claw Attack, like: Legendary Attack, routine: [Claw] }
    - { name: Teleport, uses: { from: Legendary Actions, cost: 2 }, action: { casting: legendary } }
    - { name: Cast a Spell, uses: { from: Legendary Actions, cost: 3 }, action: { casting: legendary, aim: personal, effect: action }, description: "Pays for one prepared spell, which is then cast from its spells and takes its slot." }
  spells: [Mage Hand, Minor Illusion, Prestidigitation, Detect Magic, Identify, Shield, Darkness, Locate Object, Suggestion, Dispel Magic, Remove Curse, Tongues, Banishment, Greater Invisibility, Legend Lore]

- name: Harpy
  is: medium monstrosity
  hd: 7d8
  scores: [12, 13, 12, 7, 10, 13]
  challenge: 1
  speed: 20
  notes: "Chaotic evil. Speed: fly 40. Senses: passive Perception 10. Languages: Common."
  attacks:
    - { name: Claws, damage: [2d4 slashing] }
    - { name: Club, damage: [1d4 bludgeoning] }
  features:
    - { name: Multiattack, routine: [Claws, Club] }
    - { name: Luring Song, action: { aim: area, harmful: true, save: wis-save, dc: 11, lasts: permanent, repeatSave: true, modifiers: [[condition, charmed], [condition, incapacitated]] }, description: "Reaches humanoids and giants who hear it within 300 feet. It keeps singing for a bonus action each turn; end the effect if it stops or is incapacitated. Victims walk straight to it, heedless of opportunity attacks and of other harpies. They also save again before stepping into danger, and when hurt by anything else. One pass protects for 24 hours." }

- name: Hippogriff
  is: large monstrosity
  hd: 3d10
  scores: [17, 13, 13, 2, 12, 8]
  challenge: 1
  speed: 40
  expert: [perception]
  notes: "Unaligned. Speed: fly 60. Senses: passive Perception 15."
  attacks:
    - { name: Beak, damage: [1d10 piercing] }
    - { name: Claws, damage: [2d6 slashing] }
  features:
    - Keen Sight
    - { name: Multiattack, routine: [Beak, Claws] }

- name: Hydra
  is: huge monstrosity
  hd: 15d12
  scores: [20, 12, 20, 2, 10, 7]
  challenge: 8
  fixedAc: 15
  darkvision: 60
  expert: [perception]
  notes: "Unaligned. AC: natural armour. Speed: swim 30. Senses: passive Perception 16."
  attacks:
    - { name: Bite, damage: [1d10 piercing], reach: 10 }
  features:
    - { name: Hold Breath, description: Lasts an hour on one breath. }
    - { name: Multiple Heads, modifiers: [[advantage, against-charmed], [advantage, against-frightened]], description: "It starts with five, and dies with the last. Any turn in which it takes 25 damage costs it one. As its own turn ends, each newly lost head grows back as two and heals it 10 per new head, unless fire has hurt it since its last turn.\nWith two or more it has advantage against charm and fear; grant it yourself against being blinded, deafened, stunned or knocked out." }
    - { name: Reactive Heads, description: Every head after the first can make an opportunity attack of its own each round. }
    - Wakeful
    - { name: Multiattack, routine: [Bite, Bite, Bite, Bite, Bite], description: One Bite for each head. Edit the list as it loses and grows them. }

- name: Kraken
  is: gargantuan monstrosity
  hd: 27d20
  scores: [30, 11, 25, 22, 18, 20]
  challenge: 23
  fixedAc: 18
  speed: 20
  proficient: [str-save, dex-save, con-save, int-save, wis-save]
  immune: [lightning]
  mundaneDefence: immune
  conditionImmune: [frightened, paralyzed]
  notes: "Titan, chaotic evil. AC: natural armour. Speed: swim 60. Senses: truesight 120, passive Perception 14. Languages: Abyssal, Celestial, Infernal and Primordial (understood, not spoken), telepathy 120 feet."
  attacks:
    - { name: Bite, damage: [3d8 piercing], description: "It swallows a Large or smaller victim that it was holding, who is then blinded and restrained in place of grappled. Inside, a victim has total cover; use Digest on it each round. If those inside deal 50 damage in one turn, it needs a DC 25 Constitution save as that turn ends, or spits them out prone within 10 feet. Once it is dead, crawling out takes 15 feet of movement and leaves one prone." }
    - { name: Tentacle, damage: [3d6 bludgeoning], reach: 30, rider: { harmful: true, modifiers: [[condition, grappled], [condition, restrained]] }, description: Escape DC 18. It can hold ten at once. }
  features:
    - Amphibious
    - { name: Freedom of Movement, description: Neither rough going nor magic slows or restrains it. Any mundane bond or grapple costs it 5 feet of movement to slip. }
    - Siege Monster
    - { name: Multiattack, routine: [Tentacle, Tentacle, Tentacle], description: "Any of the three may be a Fling instead: click them singly." }
    - { name: Fling, action: { casting: free, harmful: true, modifiers: [[condition, prone]] }, description: "Hurls something Large or smaller that it holds up to 60 feet a random way; end the grapple. Hitting anything solid deals 1d6 bludgeoning per 10 feet. A creature in the path needs a DC 18 Dexterity save, or takes as much and falls prone. It replaces one Tentacle of a Multiattack, or is bought as a legendary action." }
    - { name: Lightning Storm, action: { harmful: true, effect: damage, formula: 4d10, type: lightning, darts: 3, save: dex-save, dc: 23, half: true }, description: "Three bolts, dealt out among targets in sight within 120 feet. One save covers all the bolts that a target gets." }
    - { name: Digest, action: { formula: 12d6 } }
    - Legendary Actions
    - { name: Tentacle Attack, like: Legendary Attack, routine: [Tentacle] }
    - { name: Fling (legendary), uses: { from: Legendary Actions, cost: 1 }, action: { casting: legendary, harmful: true, modifiers: [[condition, prone]] }, description: As Fling. }
    - { name: Lightning Storm (legendary), uses: { from: Legendary Actions, cost: 2 }, action: { casting: legendary, harmful: true, effect: damage, formula: 4d10, type: lightning, darts: 3, save: dex-save, dc: 23, half: true }, description: As Lightning Storm. }
    - { name: Ink Cloud, uses: { from: Legendary Actions, cost: 3 }, action: { casting: legendary, aim: personal, lasts: nextTurn }, description: "Under water, ink blinds all but the kraken for 60 feet around, corners or no, until its next turn ends or a strong current clears it." }
    - { name: Poisonous Ink, action: { casting: free, harmful: true, effect: damage, formula: 3d10, type: poison, save: con-save, dc: 23, half: true }, description: Use on anyone else who ends a turn in the ink. }

- name: Lamia
  is: large monstrosity
  hd: 13d10
  scores: [16, 13, 15, 14, 15, 16]
  challenge: 4
  fixedAc: 13
  darkvision: 60
  proficient: [insight, stealth]
  expert: [deception]
  notes: "Chaotic evil. AC: natural armour. Senses: passive Perception 12. Languages: Abyssal, Common."
  attacks:
    - { name: Claws, damage: [2d10 slashing] }
    - { name: Dagger, damage: [1d4 piercing], properties: [finesse] }
    - { name: Intoxicating Touch, ability: cha, magical: true, rider: { harmful: true, lasts: hour, modifiers: [[disadvantage, wis-save], [disadvantage, check]] }, description: A magical curse. }
  features:
    - { name: Innate Spellcasting, description: Its innate spells take no slots and need no materials. Its disguise can be any humanoid. }
    - { name: Multiattack, routine: [Claws, Dagger] }
    - { name: Multiattack (touch), like: Multiattack, routine: [Claws, Intoxicating Touch] }
  spells:
    - { name: Disguise Self, source: innate }
    - { name: Major Image, source: innate }
    - { name: Charm Person, source: innate, uses: { max: 3 } }
    - { name: Mirror Image, source: innate, uses: { max: 3 } }
    - { name: Scrying, source: innate, uses: { max: 3 } }
    - { name: Suggestion, source: innate, uses: { max: 3 } }
    - { name: Geas, source: innate, uses: { max: 1 } }

- name: Manticore
  is: large monstrosity
  hd: 8d10
  scores: [17, 16, 17, 7, 12, 8]
  challenge: 3
  fixedAc: 14
  darkvision: 60
  notes: "Lawful evil. AC: natural armour. Speed: fly 50. Senses: passive Perception 11."
  attacks:
    - { name: Bite, damage: [1d8 piercing] }
    - { name: Claw, damage: [1d6 slashing] }
    - { name: Tail Spike, damage: [1d8 piercing], ranged: true, range: [100, 200], description: Each shot spends one of its 24 spikes. }
  features:
    - { name: Tail Spike Regrowth, uses: { max: 24 }, action: { casting: free, aim: personal }, description: "Use this once for each spike shot, to keep count. A long rest restores them all." }
    - { name: Multiattack, routine: [Bite, Claw, Claw] }
    - { name: Multiattack (ranged), like: Multiattack, routine: [Tail Spike, Tail Spike, Tail Spike] }

- name: Medusa
  is: medium monstrosity
  hd: 17d8
  scores: [10, 15, 16, 12, 13, 15]
  challenge: 6
  fixedAc: 15
  darkvision: 60
  proficient: [deception, insight, perception, stealth]
  notes: "Lawful evil. AC: natural armour. Senses: passive Perception 14. Languages: Common."
  attacks:
    - { name: Snake Hair, damage: [1d4 piercing], extra: [4d6 poison], properties: [finesse] }
    - { name: Shortsword, damage: [1d6 piercing], properties: [finesse] }
    - { name: Longbow, damage: [1d8 piercing], extra: [2d6 poison], ranged: true, range: [150, 600] }
  features:
    - { name: Petrifying Gaze, action: { casting: free, harmful: true, save: con-save, dc: 14, modifiers: [[condition, restrained]] }, description: "Use on anyone who begins a turn within 30 feet, each seeing the other. A save of 9 or less petrifies at once. The victim is restrained as it stiffens, and saves once more when its next turn ends: a pass frees it, and a second failure leaves it petrified until Greater Restoration or the like.\nAnyone not surprised may look away instead, and then cannot see it for a round; a glance back means saving at once. Its own well-lit reflection within 30 feet works on it too." }
    - { name: Multiattack, routine: [Snake Hair, Shortsword, Shortsword] }
    - { name: Multiattack (ranged), like: Multiattack, routine: [Longbow, Longbow] }

- name: Merrow
  is: large monstrosity
  hd: 6d10
  scores: [18, 10, 15, 8, 10, 9]
  challenge: 2
  fixedAc: 13
  speed: 10
  darkvision: 60
  notes: "Chaotic evil. AC: natural armour. Speed: swim 40. Senses: passive Perception 10. Languages: Abyssal, Aquan."
  attacks:
    - { name: Bite, damage: [1d8 piercing] }
    - { name: Claws, damage: [2d4 slashing] }
    - { name: Harpoon, damage: [2d6 piercing], range: [20, 60], properties: [thrown, held], description: "If the merrow then wins opposed Strength checks, it hauls a Huge or smaller victim as much as 20 feet closer." }
  features:
    - Amphibious
    - { name: Multiattack, routine: [Bite, Claws] }
    - { name: Multiattack (harpoon), like: Multiattack, routine: [Bite, Harpoon] }

- name: Mimic
  is: medium monstrosity
  hd: 9d8
  scores: [17, 12, 15, 5, 13, 8]
  challenge: 2
  fixedAc: 12
  speed: 15
  darkvision: 60
  expert: [stealth]
  immune: [acid]
  conditionImmune: [prone]
  notes: "Shapechanger, neutral. AC: natural armour. Senses: passive Perception 11."
  attacks:
    - { name: Pseudopod, damage: [1d8 bludgeoning], description: "While it is disguised as an object, use Adhesive on whoever this hits." }
    - { name: Bite, damage: [1d8 piercing], extra: [1d8 acid] }
  features:
    - { name: Shapechanger, description: "For an action it becomes an object, or its shapeless self, with the same figures. Its gear does not change, and death restores its true shape." }
    - { name: Adhesive (Object Form Only), action: { casting: free, harmful: true, modifiers: [[condition, grappled]] }, description: "Use on anything Huge or smaller that touches it. Escape DC 13, rolled with disadvantage." }
    - { name: False Appearance (Object Form Only), like: False Appearance }
    - { name: Grappler, equipped: false, modifiers: [[advantage, attack]], description: "Switch on while attacking someone it holds, for advantage." }

- name: Minotaur
  is: large monstrosity
  hd: 9d10
  scores: [18, 11, 16, 6, 16, 9]
  challenge: 3
  fixedAc: 14
  speed: 40
  darkvision: 60
  expert: [perception]
  notes: "Chaotic evil. AC: natural armour. Senses: passive Perception 17. Languages: Abyssal."
  attacks:
    - { name: Greataxe, damage: [2d12 slashing] }
    - { name: Gore, damage: [2d8 piercing] }
    - { name: Gore (charge), damage: [2d8 piercing], extra: [2d8 piercing], rider: { harmful: true, save: str-save, dc: 14, modifiers: [[condition, prone]] }, description: A failed save also shoves the victim up to 10 feet back. }
  features:
    - { name: Charge, description: "After a straight run of 10 feet at its target, use Gore (charge)." }
    - { name: Labyrinthine Recall, description: Never forgets a route. }
    - Reckless

- name: Owlbear
  is: large monstrosity
  hd: 7d10
  scores: [20, 12, 17, 3, 12, 7]
  challenge: 3
  fixedAc: 13
  speed: 40
  darkvision: 60
  proficient: [perception]
  notes: "Unaligned. AC: natural armour. Senses: passive Perception 13."
  attacks:
    - { name: Beak, damage: [1d10 piercing] }
    - { name: Claws, damage: [2d8 slashing] }
  features:
    - Keen Sight and Smell
    - { name: Multiattack, routine: [Beak, Claws] }

- name: Phase Spider
  is: large monstrosity
  hd: 5d10
  scores: [15, 15, 12, 6, 10, 6]
  challenge: 3
  fixedAc: 13
  darkvision: 60
  expert: [stealth]
  notes: "Unaligned. AC: natural armour. Speed: climb 30. Senses: passive Perception 10."
  attacks:
    - { name: Bite, damage: [1d10 piercing], rider: { harmful: true, effect: damage, formula: 4d8, type: poison, save: con-save, dc: 11, half: true }, description: "Someone brought to 0 by the venom is stable, but poisoned and paralysed for an hour, healed or not." }
  features:
    - { name: Ethereal Jaunt, like: Etherealness, action: { casting: bonus } }
    - Spider Climb
    - Web Walker

- name: Purple Worm
  is: gargantuan monstrosity
  hd: 15d20
  scores: [28, 7, 22, 1, 8, 4]
  challenge: 15
  fixedAc: 18
  speed: 50
  proficient: [con-save, wis-save]
  notes: "Unaligned. AC: natural armour. Speed: burrow 30. Senses: blindsight 30, tremorsense 60, passive Perception 9."
  attacks:
    - { name: Bite, damage: [3d8 piercing], reach: 10, attackBonus: -5, rider: { harmful: true, save: dex-save, dc: 19, modifiers: [[condition, blinded], [condition, restrained]] }, description: "A failed save means being swallowed; anything Huge or bigger is spared. Inside, a victim has total cover; use Digest on it each round. If those inside deal 30 damage in one turn, it needs a DC 21 Constitution save as that turn ends, or spits them out prone within 10 feet. Once it is dead, crawling out takes 20 feet of movement and leaves one prone." }
    - { name: Tail Stinger, damage: [3d6 piercing], reach: 10, attackBonus: -5, rider: { harmful: true, effect: damage, formula: 12d6, type: poison, save: con-save, dc: 19, half: true } }
  features:
    - { name: Tunneler, description: "Bores through rock at half its burrowing pace, leaving a passage 10 feet wide." }
    - { name: Multiattack, routine: [Bite, Tail Stinger] }
    - Digest

- name: Remorhaz
  is: huge monstrosity
  hd: 17d12
  scores: [24, 13, 21, 4, 10, 5]
  challenge: 11
  fixedAc: 17
  darkvision: 60
  immune: [cold, fire]
  notes: "Unaligned. AC: natural armour. Speed: burrow 20. Senses: tremorsense 60, passive Perception 10."
  attacks:
    - { name: Bite, damage: [6d10 piercing], extra: [3d6 fire], reach: 10, rider: { harmful: true, modifiers: [[condition, grappled], [condition, restrained]] }, description: "Escape DC 17. While it holds someone, it can use this attack on nobody else." }
    - { name: Swallow, damage: [6d10 piercing], extra: [3d6 fire], reach: 10, rider: { harmful: true, modifiers: [[condition, blinded], [condition, restrained]] }, description: "A bite at a Medium or smaller victim that it holds. On a hit, end the grapple: the victim is swallowed. Inside, a victim has total cover; use Digest on it each round. If those inside deal 30 damage in one turn, it needs a DC 15 Constitution save as that turn ends, or spits them out prone within 10 feet. Once it is dead, crawling out takes 15 feet of movement and leaves one prone." }
  features:
    - { name: Heated Body, action: { formula: 3d6 } }
    - Digest

- name: Roc
  is: gargantuan monstrosity
  hd: 16d20
  scores: [28, 10, 20, 3, 10, 9]
  challenge: 11
  fixedAc: 15
  speed: 20
  proficient: [dex-save, con-save, wis-save, cha-save, perception]
  notes: "Unaligned. AC: natural armour. Speed: fly 120. Senses: passive Perception 14."
  attacks:
    - { name: Beak, damage: [4d8 piercing], reach: 10 }
    - { name: Talons, damage: [4d6 slashing], rider: { harmful: true, modifiers: [[condition, grappled], [condition, restrained]] }, description: "Escape DC 19. While it holds someone, it can use this attack on nobody else." }
  features:
    - Keen Sight
    - { name: Multiattack, routine: [Beak, Talons] }

- name: Roper
  is: large monstrosity
  hd: 11d10
  scores: [18, 8, 17, 7, 16, 6]
  challenge: 5
  fixedAc: 20
  speed: 10
  darkvision: 60
  proficient: [perception]
  expert: [stealth]
  notes: "Neutral evil. AC: natural armour. Speed: climb 10. Senses: passive Perception 16."
  attacks:
    - { name: Bite, damage: [4d8 piercing] }
    - { name: Tendril, reach: 50, rider: { harmful: true, modifiers: [[condition, grappled], [condition, restrained]] }, description: Escape DC 15. Give the victim disadvantage on Strength checks and saves while held. Each tendril holds one. }
  features:
    - False Appearance
    - { name: Grasping Tendrils, description: "It has six, and regrows lost ones on its next turn at no cost to itself. Each has AC 20 and 10 hit points and ignores poison and psychic, or snaps to an action and DC 15 Strength." }
    - Spider Climb
    - { name: Multiattack, routine: [Tendril, Tendril, Tendril, Tendril, Bite], description: "It uses Reel between the tendrils and the Bite, so click them singly when the victim is out of reach." }
    - { name: Reel, action: { casting: free, aim: personal }, description: "Drags everyone it holds as much as 25 feet closer. Free as part of a Multiattack, and otherwise its action." }

- name: Rust Monster
  is: medium monstrosity
  hd: 5d8
  scores: [13, 12, 13, 2, 13, 6]
  challenge: 0.5
  fixedAc: 14
  speed: 40
  darkvision: 60
  notes: "Unaligned. AC: natural armour. Senses: passive Perception 11."
  attacks:
    - { name: Bite, damage: [1d8 piercing] }
  features:
    - { name: Iron Scent, description: Smells exactly where any iron or steel lies within 30 feet. }
    - { name: Rust Metal, description: "Mundane metal weapons that strike it suffer a lasting -1 to damage each time, after the blow, and fall apart at -5. Ammunition of that kind is ruined at once." }
    - { name: Antennae, action: { harmful: true, save: dex-save, dc: 11 }, description: "Rusts mundane iron or steel in sight within 5 feet. A loose object loses a cubic foot, with no save. If a bearer fails, armour or a shield loses 1 AC for good (ruined at AC 10 or +0), and a weapon suffers as under Rust Metal." }

- name: Spirit Naga
  is: large monstrosity
  hd: 10d10
  scores: [18, 17, 14, 16, 15, 16]
  challenge: 8
  fixedAc: 15
  speed: 40
  darkvision: 60
  proficient: [dex-save, con-save, wis-save, cha-save]
  immune: [poison]
  conditionImmune: [charmed, poisoned]
  casterLevel: 10
  castsWith: int
  notes: "Chaotic evil. AC: natural armour. Senses: passive Perception 12. Languages: Abyssal, Common."
  attacks:
    - { name: Bite, damage: [1d6 piercing], reach: 10, rider: { harmful: true, effect: damage, formula: 7d8, type: poison, save: con-save, dc: 13, half: true } }
  features:
    - { name: Rejuvenation, description: "Death keeps it only 1d6 days, after which it is back whole. Nothing short of Wish prevents this." }
    - { name: Spellcasting, description: "Casts its prepared spells from slots, as a full caster of its caster level. It needs only words." }
  spells: [Mage Hand, Minor Illusion, Ray of Frost, Charm Person, Detect Magic, Sleep, Detect Thoughts, Hold Person, Lightning Bolt, Water Breathing, Blight, Dimension Door, Dominate Person]

- name: Tarrasque
  is: gargantuan monstrosity
  hd: 33d20
  scores: [30, 11, 30, 3, 11, 11]
  challenge: 30
  fixedAc: 25
  speed: 40
  proficient: [int-save, wis-save, cha-save]
  immune: [fire, poison]
  mundaneDefence: immune
  conditionImmune: [charmed, frightened, paralyzed, poisoned]
  notes: "Titan, unaligned. AC: natural armour. Senses: blindsight 120, passive Perception 10."
  attacks:
    - { name: Bite, damage: [4d12 piercing], reach: 10, rider: { harmful: true, modifiers: [[condition, grappled], [condition, restrained]] }, description: "Escape DC 20. While it holds someone, it can use this attack on nobody else." }
    - { name: Swallow, damage: [4d12 piercing], reach: 10, rider: { harmful: true, modifiers: [[condition, blinded], [condition, restrained]] }, description: "A bite at a Large or smaller victim that it holds. On a hit, end the grapple: the victim is swallowed. Inside, a victim has total cover; use Digest on it each round. If those inside deal 60 damage in one turn, it needs a DC 20 Constitution save as that turn ends, or spits them out prone within 10 feet. Once it is dead, crawling out takes 30 feet of movement and leaves one prone." }
    - { name: Claw, damage: [4d8 slashing], reach: 15 }
    - { name: Horns, damage: [4d10 piercing], reach: 10 }
    - { name: Tail, damage: [4d6 bludgeoning], reach: 20, rider: { harmful: true, save: str-save, dc: 20, modifiers: [[condition, prone]] } }
  features:
    - Legendary Resistance
    - Magic Resistance
    - { name: Reflective Carapace, description: "Magic Missile, lines and ranged spell attacks never affect it. Roll a d6 for each: a 6 turns the spell on its caster." }
    - Siege Monster
    - { name: Multiattack, routine: [Bite, Claw, Claw, Horns, Tail] }
    - { name: Multiattack (swallow), like: Multiattack, routine: [Swallow, Claw, Claw, Horns, Tail] }
    - { name: Frightful Presence, action: { dc: 17 }, description: "Reaches chosen foes within 120 feet who know it is there. Free at the start of a Multiattack, and otherwise its action. Whoever passes, or shakes it off, is safe from it for 24 hours. Later saves should be at disadvantage while it is in view." }
    - { name: Digest, action: { formula: 16d6 } }
    - Legendary Actions
    - { name: Claw Attack, like: Legendary Attack, routine: [Claw] }
    - { name: Tail Attack, like: Legendary Attack, routine: [Tail] }
    - { name: Move, uses: { from: Legendary Actions, cost: 1 }, action: { casting: legendary, aim: personal }, description: Moves as far as half its speed. }
    - { name: Chomp, like: Legendary Attack, uses: { from: Legendary Actions, cost: 2 }, routine: [Bite] }
    - { name: Chomp (swallow), like: Legendary Attack, uses: { from: Legendary Actions, cost: 2 }, routine: [Swallow] }

- name: Winter Wolf
  is: large monstrosity
  hd: 10d10
  scores: [18, 13, 14, 7, 12, 8]
  challenge: 3
  fixedAc: 13
  speed: 50
  proficient: [stealth]
  expert: [perception]
  immune: [cold]
  notes: "Neutral evil. AC: natural armour. Senses: passive Perception 15. Languages: Common, Giant, Winter Wolf."
  attacks:
    - { name: Bite, damage: [2d6 piercing], rider: { harmful: true, save: str-save, dc: 14, modifiers: [[condition, prone]] } }
  features:
    - Keen Hearing and Smell
    - Pack Tactics
    - { name: Snow Camouflage, description: Roll its Stealth with advantage in snow. }
    - { name: Cold Breath, like: Breath Weapon, action: { formula: 4d8, type: cold, save: dex-save, dc: 12 }, description: A 15-foot cone. }

- name: Worg
  is: large monstrosity
  hd: 4d10
  scores: [16, 13, 13, 7, 11, 8]
  challenge: 0.5
  fixedAc: 13
  speed: 50
  darkvision: 60
  expert: [perception]
  notes: "Neutral evil. AC: natural armour. Senses: passive Perception 14. Languages: Goblin, Worg."
  attacks:
    - { name: Bite, damage: [2d6 piercing], rider: { harmful: true, save: str-save, dc: 13, modifiers: [[condition, prone]] } }
  features: [Keen Hearing and Smell]
