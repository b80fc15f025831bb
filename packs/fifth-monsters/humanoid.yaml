# Names and figures from the SRD 5.1 (CC-BY-4.0). See NOTICE.md.
- name: Acolyte
  is: medium humanoid
  hd: 2d8
  scores: [10, 10, 10, 10, 14, 11]
  challenge: 0.25
  proficient: [medicine, religion]
  casterLevel: 2
  castsWith: wis
  notes: "Any race, any alignment. Senses: passive Perception 12. Languages: any one language (usually Common)."
  attacks:
    - { name: Club, damage: [1d4 bludgeoning] }
  features:
    - { name: Spellcasting, description: "Casts its prepared spells from slots. A 1st-level caster, it is entered as 2nd to give it three of them." }
  spells: [Light, Sacred Flame, Thaumaturgy, Bless, Cure Wounds, Sanctuary]

- name: Archmage
  is: medium humanoid
  hd: 18d8
  scores: [10, 14, 12, 20, 15, 16]
  challenge: 12
  proficient: [int-save, wis-save]
  expert: [arcana, history]
  casterLevel: 18
  castsWith: int
  notes: "Any race, any alignment. AC: 15 with Mage Armor. Senses: passive Perception 12. Languages: any six languages.\nHalve the damage that spells do to it."
  attacks:
    - { name: Dagger, damage: [1d4 piercing], range: [20, 60], properties: [finesse, thrown] }
  features:
    - Magic Resistance
    - { name: Spellcasting, description: "Casts its prepared spells from slots, as a full caster of its caster level. Expecting a fight, it first protects itself with Mage Armor, Stoneskin and Mind Blank." }
  spells:
    - { name: Disguise Self, source: innate }
    - { name: Invisibility, source: innate }
    - Fire Bolt
    - Light
    - Mage Hand
    - Prestidigitation
    - Shocking Grasp
    - Detect Magic
    - Identify
    - Mage Armor
    - Magic Missile
    - Detect Thoughts
    - Mirror Image
    - Misty Step
    - Counterspell
    - Fly
    - Lightning Bolt
    - Banishment
    - Fire Shield
    - Stoneskin
    - Cone of Cold
    - Scrying
    - Wall of Force
    - Globe of Invulnerability
    - Teleport
    - Mind Blank
    - Time Stop

- name: Assassin
  is: medium humanoid
  hd: 12d8
  scores: [11, 16, 14, 13, 11, 10]
  challenge: 8
  fixedAc: 15
  proficient: [dex-save, int-save, acrobatics, deception, perception]
  expert: [stealth]
  resist: [poison]
  notes: "Any race, any non-good alignment. AC: studded leather. Senses: passive Perception 13. Languages: Thieves' cant plus any two languages."
  attacks:
    - { name: Shortsword, damage: [1d6 piercing], properties: [finesse], rider: { harmful: true, effect: damage, formula: 7d6, type: poison, save: con-save, dc: 15, half: true } }
    - { name: Light Crossbow, damage: [1d8 piercing], ranged: true, range: [80, 320], rider: { harmful: true, effect: damage, formula: 7d6, type: poison, save: con-save, dc: 15, half: true } }
  features:
    - { name: Assassinate, equipped: false, modifiers: [[advantage, attack]], description: "Switch on for its first turn, against foes who have yet to act. Amend any hit on a surprised foe to a critical." }
    - Evasion
    - { name: Sneak Attack, modifiers: [[damage, attack, 4d6, precision]] }
    - { name: Multiattack, routine: [Shortsword, Shortsword] }

- name: Bandit
  is: medium humanoid
  hd: 2d8
  scores: [11, 12, 12, 10, 10, 10]
  challenge: 0.125
  fixedAc: 12
  notes: "Any race, any non-lawful alignment. AC: leather. Senses: passive Perception 10. Languages: any one language (usually Common)."
  attacks:
    - { name: Scimitar, damage: [1d6 slashing], properties: [finesse] }
    - { name: Light Crossbow, damage: [1d8 piercing], ranged: true, range: [80, 320] }

- name: Bandit Captain
  is: medium humanoid
  hd: 10d8
  scores: [15, 16, 14, 14, 11, 14]
  challenge: 2
  fixedAc: 15
  proficient: [str-save, dex-save, wis-save, athletics, deception]
  notes: "Any race, any non-lawful alignment. AC: studded leather. Senses: passive Perception 10. Languages: any two languages."
  attacks:
    - { name: Scimitar, damage: [1d6 slashing], properties: [finesse] }
    - { name: Dagger, damage: [1d4 piercing], range: [20, 60], properties: [finesse, thrown] }
  features:
    - { name: Multiattack, routine: [Scimitar, Scimitar, Dagger] }
    - { name: Multiattack (ranged), like: Multiattack, routine: [Dagger, Dagger] }
    - Parry

- name: Berserker
  is: medium humanoid
  hd: 9d8
  scores: [16, 12, 17, 9, 11, 9]
  challenge: 2
  fixedAc: 13
  notes: "Any race, any chaotic alignment. AC: hide. Senses: passive Perception 10. Languages: any one language (usually Common)."
  attacks:
    - { name: Greataxe, damage: [1d12 slashing] }
  features: [Reckless]

- name: Bugbear
  is: medium humanoid
  hd: 5d8
  scores: [15, 14, 13, 8, 11, 9]
  challenge: 1
  fixedAc: 16
  darkvision: 60
  proficient: [survival]
  expert: [stealth]
  notes: "Goblinoid, chaotic evil. AC: hide, shield. Senses: passive Perception 10. Languages: Common, Goblin."
  armour: [Shield]
  attacks:
    - { name: Morningstar, damage: [2d8 piercing] }
    - { name: Javelin, damage: [2d6 piercing] }
    - { name: Javelin (thrown), damage: [1d6 piercing], ranged: true, range: [30, 120], ability: str }
  features: [Brute, Surprise Attack]

- name: Commoner
  is: medium humanoid
  hd: 1d8
  scores: [10, 10, 10, 10, 10, 10]
  challenge: 0
  notes: "Any race, any alignment. Senses: passive Perception 10. Languages: any one language (usually Common)."
  attacks:
    - { name: Club, damage: [1d4 bludgeoning] }

- name: Cult Fanatic
  is: medium humanoid
  hd: 6d8
  scores: [11, 14, 12, 10, 13, 14]
  challenge: 2
  maxHp: 22
  fixedAc: 13
  proficient: [deception, persuasion, religion]
  casterLevel: 4
  castsWith: wis
  notes: "Any race, any non-good alignment. AC: leather. Senses: passive Perception 11. Languages: any one language (usually Common)."
  attacks:
    - { name: Dagger, damage: [1d4 piercing], range: [20, 60], properties: [finesse, thrown] }
  features:
    - Dark Devotion
    - Spellcasting
    - { name: Multiattack, routine: [Dagger, Dagger] }
  spells: [Light, Sacred Flame, Thaumaturgy, Command, Inflict Wounds, Shield of Faith, Hold Person, Spiritual Weapon]

- name: Cultist
  is: medium humanoid
  hd: 2d8
  scores: [11, 12, 10, 10, 11, 10]
  challenge: 0.125
  fixedAc: 12
  proficient: [deception, religion]
  notes: "Any race, any non-good alignment. AC: leather. Senses: passive Perception 10. Languages: any one language (usually Common)."
  attacks:
    - { name: Scimitar, damage: [1d6 slashing], properties: [finesse] }
  features: [Dark Devotion]

- name: Deep Gnome (Svirfneblin)
  is: small humanoid
  hd: 3d6
  scores: [15, 14, 14, 12, 10, 9]
  challenge: 0.5
  fixedAc: 15
  speed: 20
  darkvision: 120
  proficient: [investigation, perception, stealth]
  castsWith: int
  notes: "Gnome, neutral good. AC: chain shirt. Senses: passive Perception 12. Languages: Gnomish, Terran, Undercommon."
  attacks:
    - { name: War Pick, damage: [1d8 piercing] }
    - { name: Poisoned Dart, damage: [1d4 piercing], ranged: true, range: [30, 120], rider: { harmful: true, save: con-save, dc: 12, lasts: minute, repeatSave: true, modifiers: [[condition, poisoned]] } }
  features:
    - Stone Camouflage
    - { name: Gnome Cunning, description: "Give it advantage when magic calls for a mental save: Intelligence, Wisdom or Charisma." }
    - { name: Innate Spellcasting, description: Its innate spells take no slots and need no materials. Nondetection is for itself alone. }
  spells:
    - { name: Nondetection, source: innate }
    - { name: Blindness/Deafness, source: innate, uses: { max: 1 } }
    - { name: Blur, source: innate, uses: { max: 1 } }
    - { name: Disguise Self, source: innate, uses: { max: 1 } }

- name: Drow
  is: medium humanoid
  hd: 3d8
  scores: [10, 14, 10, 11, 11, 12]
  challenge: 0.25
  fixedAc: 15
  darkvision: 120
  proficient: [perception, stealth]
  notes: "Elf, neutral evil. AC: chain shirt. Senses: passive Perception 12. Languages: Elvish, Undercommon."
  attacks:
    - { name: Shortsword, damage: [1d6 piercing], properties: [finesse] }
    - { name: Hand Crossbow, damage: [1d6 piercing], ranged: true, range: [30, 120], rider: { harmful: true, save: con-save, dc: 13, lasts: hour, modifiers: [[condition, poisoned]] }, description: "On a save of 8 or less the victim also sleeps through the hour, until damaged, or shaken awake with an action." }
  features: [Fey Ancestry, Innate Spellcasting, Sunlight Sensitivity]
  spells:
    - { name: Dancing Lights, source: innate }
    - { name: Darkness, source: innate, uses: { max: 1 } }
    - { name: Faerie Fire, source: innate, uses: { max: 1 } }

- name: Druid
  is: medium humanoid
  hd: 5d8
  scores: [10, 12, 13, 12, 15, 11]
  challenge: 2
  proficient: [medicine, nature, perception]
  casterLevel: 4
  castsWith: wis
  notes: "Any race, any alignment. AC: 16 with Barkskin. Senses: passive Perception 14. Languages: Druidic plus any two languages."
  attacks:
    - { name: Quarterstaff, damage: [1d6 bludgeoning], versatile: 1d8, properties: [versatile] }
    - { name: Quarterstaff (shillelagh), damage: [1d8 bludgeoning], ability: wis, magical: true }
  features: [Spellcasting]
  spells: [Druidcraft, Produce Flame, Shillelagh, Entangle, Longstrider, Speak with Animals, Thunderwave, Animal Messenger, Barkskin]

- name: Duergar
  is: medium humanoid
  hd: 4d8
  scores: [14, 11, 14, 11, 10, 9]
  challenge: 1
  fixedAc: 16
  speed: 25
  darkvision: 120
  resist: [poison]
  notes: "Dwarf, lawful evil. AC: scale mail, shield. Senses: passive Perception 10. Languages: Dwarvish, Undercommon."
  armour: [Shield]
  attacks:
    - { name: War Pick, damage: [1d8 piercing] }
    - { name: War Pick (enlarged), damage: [2d8 piercing] }
    - { name: Javelin, damage: [1d6 piercing], range: [30, 120], properties: [thrown] }
    - { name: Javelin (enlarged), damage: [2d6 piercing], range: [30, 120], properties: [thrown] }
  features:
    - { name: Duergar Resilience, modifiers: [[advantage, magic], [advantage, against-poisoned], [advantage, against-charmed], [advantage, against-paralyzed]], description: "Advantage on saves against spells, poison, charm and paralysis. Grant it yourself against other illusions." }
    - Sunlight Sensitivity
    - { name: Enlarge, uses: { max: 1, per: short }, action: { aim: personal, lasts: minute, modifiers: [[advantage, str], [advantage, str-save]] }, description: "Grows to Large, room allowing, with its gear. Use the attacks marked (enlarged) meanwhile." }
    - { name: Invisibility, uses: { max: 1, per: short }, action: { lasts: hour }, description: "Vanishes, gear and all, while it concentrates. End this when it attacks, casts or enlarges." }

- name: Gladiator
  is: medium humanoid
  hd: 15d8
  scores: [18, 15, 16, 10, 12, 15]
  challenge: 5
  fixedAc: 16
  proficient: [str-save, dex-save, con-save, intimidation]
  expert: [athletics]
  notes: "Any race, any alignment. AC: studded leather, shield. Senses: passive Perception 11. Languages: any one language (usually Common)."
  armour: [Shield]
  attacks:
    - { name: Spear, damage: [2d6 piercing], versatile: 2d8, range: [20, 60], properties: [thrown, versatile] }
    - { name: Shield Bash, damage: [2d4 bludgeoning], rider: { harmful: true, save: str-save, dc: 15, modifiers: [[condition, prone]] }, description: Anything Large or bigger stays standing. }
  features:
    - Brave
    - Brute
    - { name: Multiattack, routine: [Spear, Spear, Spear] }
    - { name: Multiattack (shield), like: Multiattack, routine: [Shield Bash, Spear, Spear] }
    - { name: Multiattack (ranged), like: Multiattack, routine: [Spear, Spear] }
    - { name: Parry, action: { casting: reaction, aim: personal, modifiers: [[parry, melee, 3]] } }

- name: Gnoll
  is: medium humanoid
  hd: 5d8
  scores: [14, 12, 11, 6, 10, 7]
  challenge: 0.5
  fixedAc: 15
  darkvision: 60
  notes: "Gnoll, chaotic evil. AC: hide, shield. Senses: passive Perception 10. Languages: Gnoll."
  armour: [Shield]
  attacks:
    - { name: Bite, damage: [1d4 piercing] }
    - { name: Spear, damage: [1d6 piercing], versatile: 1d8, range: [20, 60], properties: [thrown, versatile] }
    - { name: Longbow, damage: [1d8 piercing], ranged: true, range: [150, 600] }
  features: [Rampage]

- name: Goblin
  is: small humanoid
  hd: 2d6
  scores: [8, 14, 10, 10, 8, 8]
  challenge: 0.25
  fixedAc: 15
  darkvision: 60
  expert: [stealth]
  notes: "Goblinoid, neutral evil. AC: leather, shield. Senses: passive Perception 9. Languages: Common, Goblin."
  armour: [Shield]
  attacks:
    - { name: Scimitar, damage: [1d6 slashing], properties: [finesse] }
    - { name: Shortbow, damage: [1d6 piercing], ranged: true, range: [80, 320] }
  features: [Nimble Escape]

- name: Grimlock
  is: medium humanoid
  hd: 2d8
  scores: [16, 12, 12, 9, 8, 6]
  challenge: 0.25
  proficient: [athletics, stealth]
  expert: [perception]
  conditionImmune: [blinded]
  notes: "Grimlock, neutral evil. Senses: blindsight 30 (10 if deafened; blind past that), passive Perception 13. Languages: Undercommon."
  attacks:
    - { name: Spiked Bone Club, damage: [1d4 bludgeoning], extra: [1d4 piercing] }
  features:
    - { name: Blind Senses, description: Its blindsight fails if it can neither hear nor smell. }
    - Keen Hearing and Smell
    - Stone Camouflage

- name: Guard
  is: medium humanoid
  hd: 2d8
  scores: [13, 12, 12, 10, 11, 10]
  challenge: 0.125
  fixedAc: 16
  proficient: [perception]
  notes: "Any race, any alignment. AC: chain shirt, shield. Senses: passive Perception 12. Languages: any one language (usually Common)."
  armour: [Shield]
  attacks:
    - { name: Spear, damage: [1d6 piercing], versatile: 1d8, range: [20, 60], properties: [thrown, versatile] }

- name: Half-Red Dragon Veteran
  is: medium humanoid
  hd: 10d8
  scores: [16, 13, 14, 10, 11, 10]
  challenge: 5
  fixedAc: 18
  darkvision: 60
  resist: [fire]
  notes: "Human, any alignment. AC: plate. Senses: blindsight 10, passive Perception 12. Languages: Common, Draconic."
  attacks:
    - { name: Longsword, damage: [1d8 slashing], versatile: 1d10, properties: [versatile], attackBonus: -1 }
    - { name: Shortsword, damage: [1d6 piercing], properties: [finesse], attackBonus: -1 }
    - { name: Heavy Crossbow, damage: [1d10 piercing], ranged: true, range: [100, 400], attackBonus: -1 }
  features:
    - { name: Multiattack, routine: [Longsword, Longsword, Shortsword] }
    - { name: Multiattack (one sword), like: Multiattack, routine: [Longsword, Longsword] }
    - { name: Fire Breath, like: Breath Weapon, action: { formula: 7d6, type: fire, save: dex-save, dc: 15 }, description: A 15-foot cone. }

- name: Hobgoblin
  is: medium humanoid
  hd: 2d8
  scores: [13, 12, 12, 10, 10, 9]
  challenge: 0.5
  fixedAc: 18
  darkvision: 60
  notes: "Goblinoid, lawful evil. AC: chain mail, shield. Senses: passive Perception 10. Languages: Common, Goblin."
  armour: [Shield]
  attacks:
    - { name: Longsword, damage: [1d8 slashing], versatile: 1d10, properties: [versatile] }
    - { name: Longbow, damage: [1d8 piercing], ranged: true, range: [150, 600] }
  features:
    - { name: Martial Advantage, equipped: false, modifiers: [[damage, attack, 2d6]], oncePerTurn: true, description: "Switch on while an ally who can act stands next to its target, for extra damage once a turn." }

- name: Knight
  is: medium humanoid
  hd: 8d8
  scores: [16, 11, 14, 11, 11, 15]
  challenge: 3
  fixedAc: 18
  proficient: [con-save, wis-save]
  notes: "Any race, any alignment. AC: plate. Senses: passive Perception 10. Languages: any one language (usually Common)."
  attacks:
    - { name: Greatsword, damage: [2d6 slashing] }
    - { name: Heavy Crossbow, damage: [1d10 piercing], ranged: true, range: [100, 400] }
  features:
    - Brave
    - { name: Multiattack, routine: [Greatsword, Greatsword] }
    - { name: Leadership, uses: { max: 1, per: short }, action: { lasts: minute, modifiers: [[bonus, attack, 1d4], [bonus, save, 1d4]] }, description: "Target its allies. The d4 counts only for those in its sight within 30 feet who hear and understand it, and stops if it is incapacitated." }
    - Parry

- name: Kobold
  is: small humanoid
  hd: 2d6
  scores: [7, 15, 9, 8, 7, 8]
  challenge: 0.125
  darkvision: 60
  notes: "Kobold, lawful evil. Senses: passive Perception 8. Languages: Common, Draconic."
  attacks:
    - { name: Dagger, damage: [1d4 piercing], properties: [finesse] }
    - { name: Sling, damage: [1d4 bludgeoning], ranged: true, range: [30, 120] }
  features: [Sunlight Sensitivity, Pack Tactics]

- name: Lizardfolk
  is: medium humanoid
  hd: 4d8
  scores: [15, 10, 13, 7, 12, 7]
  challenge: 0.5
  fixedAc: 15
  proficient: [perception]
  expert: [stealth, survival]
  notes: "Lizardfolk, neutral. AC: natural armour, shield. Speed: swim 30. Senses: passive Perception 13. Languages: Draconic."
  armour: [Shield]
  attacks:
    - { name: Bite, damage: [1d6 piercing] }
    - { name: Heavy Club, damage: [1d6 bludgeoning] }
    - { name: Javelin, damage: [1d6 piercing], range: [30, 120], properties: [thrown] }
    - { name: Spiked Shield, damage: [1d6 piercing], properties: [held] }
  features:
    - Hold Breath
    - { name: Multiattack, routine: [Bite, Heavy Club], description: "Any two different melee attacks will do: click them singly." }

- name: Mage
  is: medium humanoid
  hd: 9d8
  scores: [9, 14, 11, 17, 12, 11]
  challenge: 6
  proficient: [int-save, wis-save, arcana, history]
  casterLevel: 9
  castsWith: int
  notes: "Any race, any alignment. AC: 15 with Mage Armor. Senses: passive Perception 11. Languages: any four languages."
  attacks:
    - { name: Dagger, damage: [1d4 piercing], range: [20, 60], properties: [finesse, thrown] }
  features: [Spellcasting]
  spells: [Fire Bolt, Light, Mage Hand, Prestidigitation, Detect Magic, Mage Armor, Magic Missile, Shield, Misty Step, Suggestion, Counterspell, Fireball, Fly, Greater Invisibility, Ice Storm, Cone of Cold]

- name: Merfolk
  is: medium humanoid
  hd: 2d8
  scores: [10, 13, 12, 11, 11, 12]
  challenge: 0.125
  speed: 10
  proficient: [perception]
  notes: "Merfolk, neutral. Speed: swim 40. Senses: passive Perception 12. Languages: Aquan, Common."
  attacks:
    - { name: Spear, damage: [1d6 piercing], versatile: 1d8, range: [20, 60], properties: [thrown, versatile] }
  features: [Amphibious]

- name: Noble
  is: medium humanoid
  hd: 2d8
  scores: [11, 12, 11, 12, 14, 16]
  challenge: 0.125
  fixedAc: 15
  proficient: [deception, insight, persuasion]
  notes: "Any race, any alignment. AC: breastplate. Senses: passive Perception 12. Languages: any two languages."
  attacks:
    - { name: Rapier, damage: [1d8 piercing], properties: [finesse] }
  features: [Parry]

- name: Orc
  is: medium humanoid
  hd: 2d8
  scores: [16, 12, 16, 7, 11, 10]
  challenge: 0.5
  fixedAc: 13
  darkvision: 60
  proficient: [intimidation]
  notes: "Orc, chaotic evil. AC: hide. Senses: passive Perception 10. Languages: Common, Orc."
  attacks:
    - { name: Greataxe, damage: [1d12 slashing] }
    - { name: Javelin, damage: [1d6 piercing], range: [30, 120], properties: [thrown] }
  features: [Aggressive]

- name: Priest
  is: medium humanoid
  hd: 5d8
  scores: [10, 10, 12, 13, 16, 13]
  challenge: 2
  fixedAc: 13
  speed: 25
  proficient: [persuasion, religion]
  expert: [medicine]
  casterLevel: 5
  castsWith: wis
  notes: "Any race, any alignment. AC: chain shirt. Senses: passive Perception 13. Languages: any two languages."
  attacks:
    - { name: Mace, damage: [1d6 bludgeoning] }
  features:
    - Spellcasting
    - { name: Skill Adjustment, modifiers: [[bonus, religion, 1]], description: "Brings its skills to the printed totals, which proficiency alone does not give." }
  spells:
    - Light
    - Sacred Flame
    - Thaumaturgy
    - Cure Wounds
    - Guiding Bolt
    - Sanctuary
    - Lesser Restoration
    - Spiritual Weapon
    - Dispel Magic
    - Spirit Guardians
    - { name: Divine Eminence, modifiers: [[damage, melee, 3d6 + upcast*1d6, radiant]], level: 1, casting: bonus, aim: personal, lasts: round, description: "A feature, listed here because it takes a slot. The extra damage is for this turn only, so leave it off its reactions." }

- name: Sahuagin
  is: medium humanoid
  hd: 4d8
  scores: [13, 11, 12, 12, 13, 9]
  challenge: 0.5
  fixedAc: 12
  darkvision: 120
  expert: [perception]
  notes: "Sahuagin, lawful evil. AC: natural armour. Speed: swim 40. Senses: passive Perception 15. Languages: Sahuagin."
  attacks:
    - { name: Bite, damage: [1d4 piercing] }
    - { name: Claws, damage: [1d4 slashing] }
    - { name: Spear, damage: [1d6 piercing], versatile: 1d8, range: [20, 60], properties: [thrown, versatile] }
  features:
    - Blood Frenzy
    - { name: Limited Amphibiousness, description: "Breathes in and out of water, but suffocates after 4 hours without a soaking." }
    - { name: Shark Telepathy, description: Sharks within 120 feet obey its thoughts. }
    - { name: Multiattack, routine: [Bite, Claws] }
    - { name: Multiattack (spear), like: Multiattack, routine: [Bite, Spear] }

- name: Scout
  is: medium humanoid
  hd: 3d8
  scores: [11, 14, 12, 11, 13, 11]
  challenge: 0.5
  fixedAc: 13
  expert: [nature, perception, stealth, survival]
  notes: "Any race, any alignment. AC: leather. Senses: passive Perception 15. Languages: any one language (usually Common)."
  attacks:
    - { name: Shortsword, damage: [1d6 piercing], properties: [finesse] }
    - { name: Longbow, damage: [1d8 piercing], ranged: true, range: [150, 600] }
  features:
    - Keen Hearing and Sight
    - { name: Multiattack, routine: [Shortsword, Shortsword] }
    - { name: Multiattack (ranged), like: Multiattack, routine: [Longbow, Longbow] }

- name: Spy
  is: medium humanoid
  hd: 6d8
  scores: [10, 15, 10, 12, 14, 16]
  challenge: 1
  proficient: [deception, insight, persuasion, stealth]
  expert: [investigation, perception]
  notes: "Any race, any alignment. Senses: passive Perception 16. Languages: any two languages."
  attacks:
    - { name: Shortsword, damage: [1d6 piercing], properties: [finesse] }
    - { name: Hand Crossbow, damage: [1d6 piercing], ranged: true, range: [30, 120] }
  features:
    - { name: Cunning Action, action: { casting: bonus, aim: personal }, description: "Dashes, disengages or hides for a bonus action." }
    - Sneak Attack
    - { name: Multiattack, routine: [Shortsword, Shortsword] }

- name: Thug
  is: medium humanoid
  hd: 5d8
  scores: [15, 11, 14, 10, 10, 11]
  challenge: 0.5
  fixedAc: 11
  proficient: [intimidation]
  notes: "Any race, any non-good alignment. AC: leather. Senses: passive Perception 10. Languages: any one language (usually Common)."
  attacks:
    - { name: Mace, damage: [1d6 bludgeoning] }
    - { name: Heavy Crossbow, damage: [1d10 piercing], ranged: true, range: [100, 400] }
  features:
    - Pack Tactics
    - { name: Multiattack, routine: [Mace, Mace] }

- name: Tribal Warrior
  is: medium humanoid
  hd: 2d8
  scores: [13, 11, 12, 8, 11, 8]
  challenge: 0.125
  fixedAc: 12
  notes: "Any race, any alignment. AC: hide. Senses: passive Perception 10. Languages: any one language."
  attacks:
    - { name: Spear, damage: [1d6 piercing], versatile: 1d8, range: [20, 60], properties: [thrown, versatile] }
  features: [Pack Tactics]

- name: Veteran
  is: medium humanoid
  hd: 9d8
  scores: [16, 13, 14, 10, 11, 10]
  challenge: 3
  fixedAc: 17
  proficient: [athletics, perception]
  notes: "Any race, any alignment. AC: splint. Senses: passive Perception 12. Languages: any one language (usually Common)."
  attacks:
    - { name: Longsword, damage: [1d8 slashing], versatile: 1d10, properties: [versatile] }
    - { name: Shortsword, damage: [1d6 piercing], properties: [finesse] }
    - { name: Heavy Crossbow, damage: [1d10 piercing], ranged: true, range: [100, 400] }
  features:
    - { name: Multiattack, routine: [Longsword, Longsword, Shortsword] }
    - { name: Multiattack (one sword), like: Multiattack, routine: [Longsword, Longsword] }

- name: "Werebear, Bear Form"
  is: medium humanoid
  hd: 18d8
  scores: [19, 10, 17, 11, 12, 12]
  challenge: 5
  fixedAc: 11
  speed: 40
  expert: [perception]
  mundaneDefence: immune
  silverHarms: true
  notes: "Human, neutral good. AC: natural armour. Speed: climb 30. Senses: passive Perception 17."
  attacks:
    - { name: Bite, damage: [2d10 piercing], rider: { harmful: true, save: con-save, dc: 14 }, description: A humanoid who fails the save becomes a werebear in turn. }
    - { name: Claw, damage: [2d8 slashing] }
  features:
    - { name: Shapechanger, description: "An action swaps between humanoid, hybrid and bear, each of which has its own entry. Its gear does not change, and death leaves it humanoid." }
    - Keen Smell
    - { name: Multiattack, routine: [Claw, Claw] }

- name: "Werebear, Human Form"
  is: medium humanoid
  hd: 18d8
  scores: [19, 10, 17, 11, 12, 12]
  challenge: 5
  expert: [perception]
  mundaneDefence: immune
  silverHarms: true
  notes: "Human, neutral good. Senses: passive Perception 17. Languages: Common."
  attacks:
    - { name: Greataxe, damage: [1d12 slashing] }
  features:
    - { name: Shapechanger, description: "An action swaps between humanoid, hybrid and bear, each of which has its own entry. Its gear does not change, and death leaves it humanoid." }
    - Keen Smell
    - { name: Multiattack, routine: [Greataxe, Greataxe] }

- name: "Werebear, Hybrid Form"
  is: medium humanoid
  hd: 18d8
  scores: [19, 10, 17, 11, 12, 12]
  challenge: 5
  fixedAc: 11
  speed: 40
  expert: [perception]
  mundaneDefence: immune
  silverHarms: true
  notes: "Human, neutral good. AC: natural armour. Speed: climb 30. Senses: passive Perception 17. Languages: Common."
  attacks:
    - { name: Bite, damage: [2d10 piercing], rider: { harmful: true, save: con-save, dc: 14 }, description: A humanoid who fails the save becomes a werebear in turn. }
    - { name: Claw, damage: [2d8 slashing] }
    - { name: Greataxe, damage: [1d12 slashing] }
  features:
    - { name: Shapechanger, description: "An action swaps between humanoid, hybrid and bear, each of which has its own entry. Its gear does not change, and death leaves it humanoid." }
    - Keen Smell
    - { name: Multiattack, routine: [Claw, Claw] }
    - { name: Multiattack (greataxe), like: Multiattack, routine: [Greataxe, Greataxe] }

- name: "Wereboar, Boar Form"
  is: medium humanoid
  hd: 12d8
  scores: [17, 10, 15, 10, 11, 8]
  challenge: 4
  fixedAc: 11
  speed: 40
  proficient: [perception]
  mundaneDefence: immune
  silverHarms: true
  notes: "Human, neutral evil. AC: natural armour. Senses: passive Perception 12."
  attacks:
    - { name: Tusks, damage: [2d6 slashing], rider: { harmful: true, save: con-save, dc: 12 }, description: A humanoid who fails the save becomes a wereboar in turn. }
    - { name: Tusks (charge), damage: [2d6 slashing], extra: [2d6 slashing], rider: { harmful: true, save: str-save, dc: 13, modifiers: [[condition, prone]] }, description: "A humanoid must also pass a DC 12 Constitution save, or become a wereboar in turn." }
  features:
    - { name: Shapechanger, description: "An action swaps between humanoid, hybrid and boar, each of which has its own entry. Its gear does not change, and death leaves it humanoid." }
    - { name: Charge, description: "After a straight run of 15 feet at its target, use Tusks (charge)." }
    - { name: Relentless, description: "When a blow of 14 damage or less drops it, put it back on 1 hit point and then use this." }

- name: "Wereboar, Human Form"
  is: medium humanoid
  hd: 12d8
  scores: [17, 10, 15, 10, 11, 8]
  challenge: 4
  proficient: [perception]
  mundaneDefence: immune
  silverHarms: true
  notes: "Human, neutral evil. Senses: passive Perception 12. Languages: Common (not spoken as a boar)."
  attacks:
    - { name: Maul, damage: [2d6 bludgeoning] }
  features:
    - { name: Shapechanger, description: "An action swaps between humanoid, hybrid and boar, each of which has its own entry. Its gear does not change, and death leaves it humanoid." }
    - { name: Relentless, description: "When a blow of 14 damage or less drops it, put it back on 1 hit point and then use this." }
    - { name: Multiattack, routine: [Maul, Maul] }

- name: "Wereboar, Hybrid Form"
  is: medium humanoid
  hd: 12d8
  scores: [17, 10, 15, 10, 11, 8]
  challenge: 4
  fixedAc: 11
  proficient: [perception]
  mundaneDefence: immune
  silverHarms: true
  notes: "Human, neutral evil. AC: natural armour. Senses: passive Perception 12. Languages: Common."
  attacks:
    - { name: Maul, damage: [2d6 bludgeoning] }
    - { name: Tusks, damage: [2d6 slashing], rider: { harmful: true, save: con-save, dc: 12 }, description: A humanoid who fails the save becomes a wereboar in turn. }
    - { name: Tusks (charge), damage: [2d6 slashing], extra: [2d6 slashing], rider: { harmful: true, save: str-save, dc: 13, modifiers: [[condition, prone]] }, description: "A humanoid must also pass a DC 12 Constitution save, or become a wereboar in turn." }
  features:
    - { name: Shapechanger, description: "An action swaps between humanoid, hybrid and boar, each of which has its own entry. Its gear does not change, and death leaves it humanoid." }
    - { name: Charge, description: "After a straight run of 15 feet at its target, use Tusks (charge)." }
    - { name: Relentless, description: "When a blow of 14 damage or less drops it, put it back on 1 hit point and then use this." }
    - { name: Multiattack, routine: [Maul, Tusks] }
    - { name: Multiattack (maul), like: Multiattack, routine: [Maul, Maul] }

- name: "Wererat, Human Form"
  is: medium humanoid
  hd: 6d8
  scores: [10, 15, 12, 11, 10, 8]
  challenge: 2
  proficient: [perception, stealth]
  mundaneDefence: immune
  silverHarms: true
  notes: "Human, lawful evil. Senses: passive Perception 12. Languages: Common."
  attacks:
    - { name: Shortsword, damage: [1d6 piercing], properties: [finesse] }
    - { name: Hand Crossbow, damage: [1d6 piercing], ranged: true, range: [30, 120] }
  features:
    - { name: Shapechanger, description: "An action swaps between humanoid, hybrid and rat, each of which has its own entry. Its gear does not change, and death leaves it humanoid." }
    - Keen Smell
    - { name: Multiattack, routine: [Shortsword, Shortsword] }
    - { name: Multiattack (ranged), like: Multiattack, routine: [Hand Crossbow, Hand Crossbow] }

- name: "Wererat, Hybrid Form"
  is: medium humanoid
  hd: 6d8
  scores: [10, 15, 12, 11, 10, 8]
  challenge: 2
  proficient: [perception, stealth]
  mundaneDefence: immune
  silverHarms: true
  notes: "Human, lawful evil. AC: natural armour. Senses: passive Perception 12. Languages: Common."
  attacks:
    - { name: Bite, damage: [1d4 piercing], properties: [finesse], rider: { harmful: true, save: con-save, dc: 11 }, description: A humanoid who fails the save becomes a wererat in turn. }
    - { name: Shortsword, damage: [1d6 piercing], properties: [finesse] }
    - { name: Hand Crossbow, damage: [1d6 piercing], ranged: true, range: [30, 120] }
  features:
    - { name: Shapechanger, description: "An action swaps between humanoid, hybrid and rat, each of which has its own entry. Its gear does not change, and death leaves it humanoid." }
    - Keen Smell
    - { name: Multiattack, routine: [Shortsword, Bite] }
    - { name: Multiattack (sword), like: Multiattack, routine: [Shortsword, Shortsword] }
    - { name: Multiattack (ranged), like: Multiattack, routine: [Hand Crossbow, Hand Crossbow] }

- name: "Wererat, Rat Form"
  is: medium humanoid
  hd: 6d8
  scores: [10, 15, 12, 11, 10, 8]
  challenge: 2
  darkvision: 60
  proficient: [perception, stealth]
  mundaneDefence: immune
  silverHarms: true
  notes: "Human, lawful evil. AC: natural armour. Senses: passive Perception 12."
  attacks:
    - { name: Bite, damage: [1d4 piercing], properties: [finesse], rider: { harmful: true, save: con-save, dc: 11 }, description: A humanoid who fails the save becomes a wererat in turn. }
  features:
    - { name: Shapechanger, description: "An action swaps between humanoid, hybrid and rat, each of which has its own entry. Its gear does not change, and death leaves it humanoid." }
    - Keen Smell

- name: "Weretiger, Human Form"
  is: medium humanoid
  hd: 16d8
  scores: [17, 15, 16, 10, 13, 11]
  challenge: 4
  darkvision: 60
  proficient: [stealth]
  expert: [perception]
  mundaneDefence: immune
  silverHarms: true
  notes: "Human, neutral. Senses: passive Perception 15. Languages: Common."
  attacks:
    - { name: Scimitar, damage: [1d6 slashing], properties: [finesse] }
    - { name: Longbow, damage: [1d8 piercing], ranged: true, range: [150, 600] }
  features:
    - { name: Shapechanger, description: "An action swaps between humanoid, hybrid and tiger, each of which has its own entry. Its gear does not change, and death leaves it humanoid." }
    - Keen Hearing and Smell
    - { name: Multiattack, routine: [Scimitar, Scimitar] }
    - { name: Multiattack (ranged), like: Multiattack, routine: [Longbow, Longbow] }

- name: "Weretiger, Hybrid Form"
  is: medium humanoid
  hd: 16d8
  scores: [17, 15, 16, 10, 13, 11]
  challenge: 4
  darkvision: 60
  proficient: [stealth]
  expert: [perception]
  mundaneDefence: immune
  silverHarms: true
  notes: "Human, neutral. Senses: passive Perception 15. Languages: Common."
  attacks:
    - { name: Bite, damage: [1d10 piercing], rider: { harmful: true, save: con-save, dc: 13 }, description: A humanoid who fails the save becomes a weretiger in turn. }
    - { name: Claw, damage: [1d8 slashing] }
    - { name: Claw (pounce), damage: [1d8 slashing], rider: { harmful: true, save: str-save, dc: 14, modifiers: [[condition, prone]] } }
    - { name: Scimitar, damage: [1d6 slashing], properties: [finesse] }
    - { name: Longbow, damage: [1d8 piercing], ranged: true, range: [150, 600] }
  features:
    - { name: Shapechanger, description: "An action swaps between humanoid, hybrid and tiger, each of which has its own entry. Its gear does not change, and death leaves it humanoid." }
    - Keen Hearing and Smell
    - { name: Pounce, description: "After a straight run of 15 feet, use the attack marked (pounce). If the target is then prone, this is the follow-up bite." }
    - { name: Multiattack, routine: [Claw, Claw] }
    - { name: Multiattack (scimitar), like: Multiattack, routine: [Scimitar, Scimitar] }
    - { name: Multiattack (ranged), like: Multiattack, routine: [Longbow, Longbow] }

- name: "Weretiger, Tiger Form"
  is: medium humanoid
  hd: 16d8
  scores: [17, 15, 16, 10, 13, 11]
  challenge: 4
  speed: 40
  darkvision: 60
  proficient: [stealth]
  expert: [perception]
  mundaneDefence: immune
  silverHarms: true
  notes: "Human, neutral. AC: natural armour. Senses: passive Perception 15."
  attacks:
    - { name: Bite, damage: [1d10 piercing], rider: { harmful: true, save: con-save, dc: 13 }, description: A humanoid who fails the save becomes a weretiger in turn. }
    - { name: Claw, damage: [1d8 slashing] }
    - { name: Claw (pounce), damage: [1d8 slashing], rider: { harmful: true, save: str-save, dc: 14, modifiers: [[condition, prone]] } }
  features:
    - { name: Shapechanger, description: "An action swaps between humanoid, hybrid and tiger, each of which has its own entry. Its gear does not change, and death leaves it humanoid." }
    - Keen Hearing and Smell
    - { name: Pounce, description: "After a straight run of 15 feet, use the attack marked (pounce). If the target is then prone, this is the follow-up bite." }

- name: "Werewolf, Human Form"
  is: medium humanoid
  hd: 9d8
  scores: [15, 13, 14, 10, 11, 10]
  challenge: 3
  expert: [perception]
  mundaneDefence: immune
  silverHarms: true
  notes: "Human, chaotic evil. Senses: passive Perception 14. Languages: Common."
  attacks:
    - { name: Spear, damage: [1d6 piercing], versatile: 1d8, range: [20, 60], properties: [thrown, versatile] }
  features:
    - { name: Shapechanger, description: "An action swaps between humanoid, hybrid and wolf, each of which has its own entry. Its gear does not change, and death leaves it humanoid." }
    - Keen Hearing and Smell
    - { name: Multiattack, routine: [Spear, Spear] }

- name: "Werewolf, Hybrid Form"
  is: medium humanoid
  hd: 9d8
  scores: [15, 13, 14, 10, 11, 10]
  challenge: 3
  fixedAc: 12
  expert: [perception]
  mundaneDefence: immune
  silverHarms: true
  notes: "Human, chaotic evil. AC: natural armour. Senses: passive Perception 14. Languages: Common."
  attacks:
    - { name: Bite, damage: [1d8 piercing], rider: { harmful: true, save: con-save, dc: 12 }, description: A humanoid who fails the save becomes a werewolf in turn. }
    - { name: Claws, damage: [2d4 slashing] }
  features:
    - { name: Shapechanger, description: "An action swaps between humanoid, hybrid and wolf, each of which has its own entry. Its gear does not change, and death leaves it humanoid." }
    - Keen Hearing and Smell
    - { name: Multiattack, routine: [Bite, Claws] }

- name: "Werewolf, Wolf Form"
  is: medium humanoid
  hd: 9d8
  scores: [15, 13, 14, 10, 11, 10]
  challenge: 3
  fixedAc: 12
  speed: 40
  expert: [perception]
  mundaneDefence: immune
  silverHarms: true
  notes: "Human, chaotic evil. AC: natural armour. Senses: passive Perception 14."
  attacks:
    - { name: Bite, damage: [1d8 piercing], rider: { harmful: true, save: con-save, dc: 12 }, description: A humanoid who fails the save becomes a werewolf in turn. }
  features:
    - { name: Shapechanger, description: "An action swaps between humanoid, hybrid and wolf, each of which has its own entry. Its gear does not change, and death leaves it humanoid." }
    - Keen Hearing and Smell
