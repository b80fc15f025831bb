# Names and figures from the SRD 5.1 (CC-BY-4.0). See NOTICE.md.
- name: Balor
  is: huge fiend
  hd: 21d12
  scores: [26, 15, 22, 20, 16, 22]
  challenge: 19
  fixedAc: 19
  speed: 40
  proficient: [str-save, con-save, wis-save, cha-save]
  resist: [cold, lightning]
  mundaneDefence: resist
  immune: [fire, poison]
  conditionImmune: [poisoned]
  notes: "Demon, chaotic evil. AC: natural armour. Speed: fly 80. Senses: truesight 120, passive Perception 13. Languages: Abyssal, telepathy 120 feet."
  attacks:
    - { name: Longsword, damage: [3d8 slashing], extra: [3d8 lightning], reach: 10, magical: true, description: "A critical hit triples the dice: add one more 3d8 slashing and 3d8 lightning to what is rolled." }
    - { name: Whip, damage: [2d6 slashing], extra: [3d6 fire], reach: 30, magical: true, rider: { harmful: true, save: str-save, dc: 20 }, description: A failed save drags the victim as much as 25 feet closer. }
  features:
    - { name: Death Throes, like: Death Burst, action: { effect: damage, formula: 20d6, type: fire, save: dex-save, dc: 20, half: true }, description: "Goes off as it dies, catching everyone within 30 feet, firing loose flammables and wrecking its own weapons. The dead cannot act, so if it has already dropped, give it 1 hit point for long enough to use this." }
    - { name: Fire Aura, action: { casting: free, aim: area, harmful: true, effect: damage, formula: 3d6, type: fire }, description: "Use on everyone within 5 feet as its turn starts, and on anyone who touches it or lands a melee blow from that close. Loose flammables nearby catch light." }
    - Magic Resistance
    - Magic Weapons
    - { name: Multiattack, routine: [Longsword, Whip] }
    - Teleport

- name: Barbed Devil
  is: medium fiend
  hd: 13d8
  scores: [16, 17, 18, 12, 14, 14]
  challenge: 5
  fixedAc: 15
  darkvision: 120
  proficient: [str-save, con-save, wis-save, cha-save, deception, insight]
  expert: [perception]
  resist: [cold]
  mundaneDefence: resist
  silverHarms: true
  immune: [fire, poison]
  conditionImmune: [poisoned]
  notes: "Devil, lawful evil. AC: natural armour. Senses: passive Perception 18. Languages: Infernal, telepathy 120 feet."
  attacks:
    - { name: Claw, damage: [1d6 piercing] }
    - { name: Tail, damage: [2d6 piercing] }
    - { name: Hurl Flame, damage: [3d6 fire], ranged: true, range: [150], ability: cha, abilityShare: 0, magical: true, description: Sets light to unattended things that will burn. }
  features:
    - { name: Barbed Hide, action: { casting: free, harmful: true, effect: damage, formula: 1d10, type: piercing }, description: "Use as its turn starts, on anyone who has it in a grapple." }
    - Devil's Sight
    - Magic Resistance
    - { name: Multiattack, routine: [Tail, Claw, Claw] }
    - { name: Multiattack (ranged), like: Multiattack, routine: [Hurl Flame, Hurl Flame] }

- name: Bearded Devil
  is: medium fiend
  hd: 8d8
  scores: [16, 15, 15, 9, 11, 11]
  challenge: 3
  fixedAc: 13
  darkvision: 120
  proficient: [str-save, con-save, wis-save]
  resist: [cold]
  mundaneDefence: resist
  silverHarms: true
  immune: [fire, poison]
  conditionImmune: [poisoned]
  notes: "Devil, lawful evil. AC: natural armour. Senses: passive Perception 10. Languages: Infernal, telepathy 120 feet."
  attacks:
    - { name: Beard, damage: [1d8+2 piercing], abilityShare: 0, rider: { harmful: true, save: con-save, dc: 12, lasts: minute, repeatSave: true, modifiers: [[condition, poisoned]] }, description: No healing works while the poison lasts. }
    - { name: Glaive, damage: [1d10 slashing], reach: 10, rider: { harmful: true, save: con-save, dc: 12 }, description: "A failed save opens a wound (not in undead or constructs) that bleeds 1d10 hit points as each of the victim's turns starts, and 1d10 more for every later hit of this kind. Magical healing closes it, or an action and DC 12 Medicine." }
  features:
    - Devil's Sight
    - Magic Resistance
    - { name: Steadfast, equipped: false, modifiers: [[proof, frightened]], description: "Switch on while it has an ally in sight within 30 feet, which makes it proof against fear." }
    - { name: Multiattack, routine: [Beard, Glaive] }

- name: Bone Devil
  is: large fiend
  hd: 15d10
  scores: [18, 16, 18, 13, 14, 16]
  challenge: 9
  fixedAc: 19
  speed: 40
  darkvision: 120
  proficient: [int-save, wis-save, cha-save, deception, insight]
  resist: [cold]
  mundaneDefence: resist
  silverHarms: true
  immune: [fire, poison]
  conditionImmune: [poisoned]
  notes: "Devil, lawful evil. AC: natural armour. Speed: fly 40. Senses: passive Perception 12. Languages: Infernal, telepathy 120 feet."
  attacks:
    - { name: Claw, damage: [1d8 slashing], reach: 10 }
    - { name: Sting, damage: [2d8 piercing], extra: [5d6 poison], reach: 10, rider: { harmful: true, save: con-save, dc: 14, lasts: minute, repeatSave: true, modifiers: [[condition, poisoned]] } }
  features:
    - Devil's Sight
    - Magic Resistance
    - { name: Multiattack, routine: [Claw, Claw, Sting] }

- name: Chain Devil
  is: medium fiend
  hd: 10d8
  scores: [18, 15, 18, 11, 12, 14]
  challenge: 8
  fixedAc: 16
  darkvision: 120
  proficient: [con-save, wis-save, cha-save]
  resist: [cold]
  mundaneDefence: resist
  silverHarms: true
  immune: [fire, poison]
  conditionImmune: [poisoned]
  notes: "Devil, lawful evil. AC: natural armour. Senses: passive Perception 11. Languages: Infernal, telepathy 120 feet."
  attacks:
    - { name: Chain, damage: [2d6 slashing], properties: [held], reach: 10, attackBonus: 1, rider: { harmful: true, modifiers: [[condition, grappled], [condition, restrained]] }, description: Escape DC 14. It holds one at a time; use Barbed Chain on that victim each round. }
  features:
    - Devil's Sight
    - Magic Resistance
    - { name: Multiattack, routine: [Chain, Chain] }
    - { name: Animate Chains, uses: { max: 1, per: short }, action: { aim: personal }, description: "Up to four loose chains in sight within 60 feet come alive until it is incapacitated or dead. Each adds a Chain attack to its Multiattack, or holds one victim and does not attack. A chain has AC 20 and 20 hit points, resists piercing, and ignores psychic and thunder." }
    - { name: Unnerving Mask, action: { casting: reaction, harmful: true, save: wis-save, dc: 14, lasts: nextTurn, modifiers: [[condition, frightened]] }, description: "It wears the face of a lost love or an old enemy for someone who begins a turn within 30 feet, each seeing the other. The fear should lift as that turn ends; the timer goes by the devil's turn instead." }
    - { name: Barbed Chain, action: { casting: free, harmful: true, effect: damage, formula: 2d6, type: piercing }, description: "Use on a victim held by a chain, as that victim's turn starts." }

- name: Dretch
  is: small fiend
  hd: 4d6
  scores: [11, 11, 12, 5, 8, 3]
  challenge: 0.25
  fixedAc: 11
  speed: 20
  darkvision: 60
  resist: [cold, fire, lightning]
  immune: [poison]
  conditionImmune: [poisoned]
  notes: "Demon, chaotic evil. AC: natural armour. Senses: passive Perception 9. Languages: Abyssal, telepathy 60 feet (only to those who know Abyssal)."
  attacks:
    - { name: Bite, damage: [1d6 piercing] }
    - { name: Claws, damage: [2d4 slashing] }
  features:
    - { name: Multiattack, routine: [Bite, Claws] }
    - { name: Fetid Cloud, uses: { max: 1 }, action: { aim: personal, lasts: minute }, description: "Fouls the air for 10 feet around, corners or no, lightly obscuring it for a minute or until a strong wind." }
    - { name: Fetid Fumes, action: { casting: free, harmful: true, save: con-save, dc: 11, lasts: nextTurn, modifiers: [[condition, poisoned]] }, description: "Use on anyone who begins a turn in the cloud. A victim also loses its reactions, and must choose between an action and a bonus action. It should lift as the victim's next turn begins; the timer goes by this creature's turn instead." }

- name: Erinyes
  is: medium fiend
  hd: 18d8
  scores: [18, 16, 18, 14, 14, 18]
  challenge: 12
  fixedAc: 18
  proficient: [dex-save, con-save, wis-save, cha-save]
  resist: [cold]
  mundaneDefence: resist
  silverHarms: true
  immune: [fire, poison]
  conditionImmune: [poisoned]
  notes: "Devil, lawful evil. AC: plate. Speed: fly 60. Senses: truesight 120, passive Perception 12. Languages: Infernal, telepathy 120 feet."
  attacks:
    - { name: Longsword, damage: [1d8 slashing], versatile: 1d10, extra: [3d8 poison], properties: [versatile], magical: true }
    - { name: Longbow, damage: [1d8 piercing], extra: [3d8 poison], ranged: true, range: [150, 600], magical: true, rider: { harmful: true, save: con-save, dc: 14, modifiers: [[condition, poisoned]] }, description: Only magic such as Lesser Restoration ends the poison. }
  features:
    - { name: Hellish Weapons, description: "Its attacks count as magical, and already include their poison damage." }
    - Magic Resistance
    - { name: Multiattack, routine: [Longsword, Longsword, Longsword] }
    - { name: Multiattack (ranged), like: Multiattack, routine: [Longbow, Longbow, Longbow] }
    - { name: Parry, action: { casting: reaction, aim: personal, modifiers: [[parry, melee, 4]] } }

- name: Glabrezu
  is: large fiend
  hd: 15d10
  scores: [20, 15, 21, 19, 17, 16]
  challenge: 9
  fixedAc: 17
  speed: 40
  proficient: [str-save, con-save, wis-save, cha-save]
  resist: [cold, fire, lightning]
  mundaneDefence: resist
  immune: [poison]
  conditionImmune: [poisoned]
  castsWith: int
  notes: "Demon, chaotic evil. AC: natural armour. Senses: truesight 120, passive Perception 13. Languages: Abyssal, telepathy 120 feet."
  attacks:
    - { name: Pincer, damage: [2d10 bludgeoning], reach: 10, rider: { harmful: true, modifiers: [[condition, grappled]] }, description: "Escape DC 15. It cannot hold anything bigger than Medium: take the condition off such a target. It can hold two at once." }
    - { name: Fist, damage: [2d4+2 bludgeoning], abilityShare: 0 }
  features:
    - Innate Spellcasting
    - Magic Resistance
    - { name: Multiattack, routine: [Pincer, Pincer, Fist, Fist] }
    - { name: Multiattack (with a spell), like: Multiattack, routine: [Pincer, Pincer], description: It also casts one spell as part of this action. }
  spells:
    - { name: Darkness, source: innate }
    - { name: Detect Magic, source: innate }
    - { name: Dispel Magic, source: innate }
    - { name: Confusion, source: innate, uses: { max: 1 } }
    - { name: Fly, source: innate, uses: { max: 1 } }
    - { name: Power Word Stun, source: innate, uses: { max: 1 } }

- name: Hell Hound
  is: medium fiend
  hd: 7d8
  scores: [17, 12, 14, 6, 13, 6]
  challenge: 3
  fixedAc: 15
  speed: 50
  darkvision: 60
  expert: [perception]
  immune: [fire]
  notes: "Lawful evil. AC: natural armour. Senses: passive Perception 15. Languages: Infernal (understood, not spoken)."
  attacks:
    - { name: Bite, damage: [1d8 piercing], extra: [2d6 fire] }
  features:
    - Keen Hearing and Smell
    - Pack Tactics
    - { name: Fire Breath, like: Breath Weapon, action: { formula: 6d6, type: fire, save: dex-save, dc: 12 }, description: A 15-foot cone. }

- name: Hezrou
  is: large fiend
  hd: 13d10
  scores: [19, 17, 20, 5, 12, 13]
  challenge: 8
  fixedAc: 16
  darkvision: 120
  proficient: [str-save, con-save, wis-save]
  resist: [cold, fire, lightning]
  mundaneDefence: resist
  immune: [poison]
  conditionImmune: [poisoned]
  notes: "Demon, chaotic evil. AC: natural armour. Senses: passive Perception 11. Languages: Abyssal, telepathy 120 feet."
  attacks:
    - { name: Bite, damage: [2d10 piercing] }
    - { name: Claws, damage: [2d6 slashing] }
  features:
    - Magic Resistance
    - { name: Stench, action: { dc: 14 }, description: Use on anyone who begins a turn within 10 feet. One pass protects for 24 hours. It should lift as the victim's next turn begins; the timer goes by this creature's turn instead. }
    - { name: Multiattack, routine: [Bite, Claws, Claws] }

- name: Horned Devil
  is: large fiend
  hd: 17d10
  scores: [22, 17, 21, 12, 16, 17]
  challenge: 11
  fixedAc: 18
  speed: 20
  darkvision: 120
  proficient: [str-save, dex-save, wis-save, cha-save]
  resist: [cold]
  mundaneDefence: resist
  silverHarms: true
  immune: [fire, poison]
  conditionImmune: [poisoned]
  notes: "Devil, lawful evil. AC: natural armour. Speed: fly 60. Senses: passive Perception 13. Languages: Infernal, telepathy 120 feet."
  attacks:
    - { name: Fork, damage: [2d8 piercing], properties: [held], reach: 10 }
    - { name: Tail, damage: [1d8 piercing], reach: 10, rider: { harmful: true, save: con-save, dc: 17 }, description: "A failed save opens a wound (not in undead or constructs) that bleeds 3d6 hit points as each of the victim's turns starts, and 3d6 more for every later hit of this kind. Magical healing closes it, or an action and DC 12 Medicine." }
    - { name: Hurl Flame, damage: [4d6 fire], ranged: true, range: [150], ability: cha, abilityShare: 0, magical: true, description: Sets light to unattended things that will burn. }
  features:
    - Devil's Sight
    - Magic Resistance
    - { name: Multiattack, routine: [Fork, Fork, Tail] }
    - { name: Multiattack (ranged), like: Multiattack, routine: [Hurl Flame, Hurl Flame, Hurl Flame], description: "Flames and melee attacks can be mixed, three in all: click them singly." }

- name: Ice Devil
  is: large fiend
  hd: 19d10
  scores: [21, 14, 18, 18, 15, 18]
  challenge: 14
  fixedAc: 18
  speed: 40
  darkvision: 120
  proficient: [dex-save, con-save, wis-save, cha-save]
  mundaneDefence: resist
  silverHarms: true
  immune: [fire, poison]
  conditionImmune: [poisoned]
  notes: "Devil, lawful evil. AC: natural armour. Senses: blindsight 60, passive Perception 12. Languages: Infernal, telepathy 120 feet."
  attacks:
    - { name: Bite, damage: [2d6 piercing], extra: [3d6 cold] }
    - { name: Claws, damage: [2d4 slashing], extra: [3d6 cold] }
    - { name: Tail, damage: [2d6 bludgeoning], extra: [3d6 cold], reach: 10 }
  features:
    - Devil's Sight
    - Magic Resistance
    - { name: Multiattack, routine: [Bite, Claws, Tail] }
    - { name: Wall of Ice, action: { aim: area, harmful: true, effect: damage, formula: 10d6, type: cold, save: dex-save, dc: 17, half: true }, description: "Raises opaque ice a foot thick on a surface in sight within 60 feet: a wall up to 30 feet by 10, or a dome 20 across. Target those in the way, who step out to the side they choose. It stands a minute at most, and only while the devil can act.\nEach 10 feet has AC 5 and 30 hit points, takes double from fire, and ignores acid, cold, necrotic, poison and psychic. A breach leaves Frigid Air." }
    - { name: Frigid Air, action: { casting: free, harmful: true, effect: damage, formula: 5d6, type: cold, save: con-save, dc: 17, half: true }, description: "Use on anyone who has moved through a broken section of its wall, once a turn." }

- name: Imp
  is: tiny fiend
  hd: 3d4
  scores: [6, 17, 13, 11, 12, 14]
  challenge: 1
  speed: 20
  darkvision: 120
  proficient: [deception, insight, persuasion, stealth]
  resist: [cold]
  mundaneDefence: resist
  silverHarms: true
  immune: [fire, poison]
  conditionImmune: [poisoned]
  notes: "Devil, lawful evil. Speed: fly 40. Senses: passive Perception 11. Languages: Infernal, Common."
  attacks:
    - { name: Sting, damage: [1d4 piercing], properties: [finesse], rider: { harmful: true, effect: damage, formula: 3d6, type: poison, save: con-save, dc: 11, half: true }, description: "In a beast form, this is a bite." }
  features:
    - { name: Shapechanger, description: "For an action it becomes a rat (20 feet), a raven (20, fly 60), a spider (20, climb 20) or itself. Only its speed changes. Its gear does not change, and death restores its true shape." }
    - Devil's Sight
    - Magic Resistance
    - Invisibility

- name: Lemure
  is: medium fiend
  hd: 3d8
  scores: [10, 5, 11, 1, 11, 3]
  challenge: 0
  speed: 15
  darkvision: 120
  resist: [cold]
  immune: [fire, poison]
  conditionImmune: [charmed, frightened, poisoned]
  notes: "Devil, lawful evil. Senses: passive Perception 10. Languages: Infernal (understood, not spoken)."
  attacks:
    - { name: Fist, damage: [1d4 bludgeoning], attackBonus: 1 }
  features:
    - Devil's Sight
    - { name: Hellish Rejuvenation, description: "Killed in the Nine Hells, it is back whole in 1d10 days. Holy water on the remains prevents that, as does a killer who is good and under Bless." }

- name: Marilith
  is: large fiend
  hd: 18d10
  scores: [18, 20, 20, 18, 16, 20]
  challenge: 16
  fixedAc: 18
  speed: 40
  proficient: [str-save, con-save, wis-save, cha-save]
  resist: [cold, fire, lightning]
  mundaneDefence: resist
  immune: [poison]
  conditionImmune: [poisoned]
  notes: "Demon, chaotic evil. AC: natural armour. Senses: truesight 120, passive Perception 13. Languages: Abyssal, telepathy 120 feet."
  attacks:
    - { name: Longsword, damage: [2d8 slashing], magical: true }
    - { name: Tail, damage: [2d10 bludgeoning], reach: 10, magical: true, rider: { harmful: true, modifiers: [[condition, grappled], [condition, restrained]] }, description: "Escape DC 19. It cannot hold anything bigger than Medium: take the conditions off such a target. The tail then hits that victim without a roll, and can strike nobody else." }
  features:
    - Magic Resistance
    - Magic Weapons
    - { name: Reactive, description: "Its reaction comes back on everyone's turn, not only its own." }
    - { name: Multiattack, routine: [Longsword, Longsword, Longsword, Longsword, Longsword, Longsword, Tail] }
    - Teleport
    - { name: Parry, action: { casting: reaction, aim: personal, modifiers: [[parry, melee, 5]] } }

- name: Nalfeshnee
  is: large fiend
  hd: 16d10
  scores: [21, 10, 22, 19, 12, 15]
  challenge: 13
  fixedAc: 18
  speed: 20
  proficient: [con-save, int-save, wis-save, cha-save]
  resist: [cold, fire, lightning]
  mundaneDefence: resist
  immune: [poison]
  conditionImmune: [poisoned]
  notes: "Demon, chaotic evil. AC: natural armour. Speed: fly 30. Senses: truesight 120, passive Perception 11. Languages: Abyssal, telepathy 120 feet."
  attacks:
    - { name: Bite, damage: [5d10 piercing] }
    - { name: Claw, damage: [3d6 slashing], reach: 10 }
  features:
    - Magic Resistance
    - { name: Multiattack, routine: [Bite, Claw, Claw], description: It opens with Horror Nimbus whenever that is ready. }
    - { name: Horror Nimbus, uses: { max: 1, per: recharge, recharge: 5 }, action: { casting: free, aim: area, harmful: true, save: wis-save, dc: 15, lasts: minute, repeatSave: true, modifiers: [[condition, frightened]] }, description: "Reaches those who see its lights within 15 feet. Free at the start of a Multiattack, and otherwise its action. Whoever passes, or shakes it off, is safe from it for 24 hours." }
    - Teleport

- name: Night Hag
  is: medium fiend
  hd: 15d8
  scores: [18, 15, 16, 16, 14, 16]
  challenge: 5
  fixedAc: 17
  darkvision: 120
  proficient: [deception, insight, perception, stealth]
  resist: [cold, fire]
  mundaneDefence: resist
  silverHarms: true
  conditionImmune: [charmed]
  notes: "Neutral evil. AC: natural armour. Senses: passive Perception 16. Languages: Abyssal, Common, Infernal, Primordial."
  attacks:
    - { name: Claws, damage: [2d8 slashing], description: Only in its true form. }
  features:
    - { name: Innate Spellcasting, description: Its innate spells take no slots and need no materials. Plane Shift is for the hag alone. }
    - Magic Resistance
    - { name: Night Hag Items, description: "She makes both herself, and will do much to get either back.\nHeartstone (30 days to make): a black gem that lets her go ethereal, and cures disease at a touch.\nSoul bag (7 days and a sacrificed humanoid): holds one evil soul killed by her haunting, and works only for her." }
    - { name: Change Shape, description: "It becomes a Small or Medium woman of any people, or itself, with the same figures. Its gear does not change, and death restores its true shape." }
    - { name: Etherealness, description: "Crosses between the Material and Ethereal Planes, provided that she has her heartstone." }
    - { name: Nightmare Haunting, uses: { max: 1 }, action: { harmful: true, effect: roll, formula: 1d10 }, description: "From the Ethereal Plane she rides a sleeping humanoid's dreams, unless Magic Circle or Protection from Evil and Good bars her. An hour of it spoils the rest, and takes this roll off the victim's maximum hit points until Greater Restoration or the like. A maximum of 0 is death, and an evil soul goes into her bag." }
    - { name: Skill Adjustment, modifiers: [[bonus, deception, 1], [bonus, insight, 1], [bonus, perception, 1], [bonus, stealth, 1]], description: "Brings its skills to the printed totals, which proficiency alone does not give." }
  spells:
    - { name: Detect Magic, source: innate }
    - { name: Magic Missile, source: innate }
    - { name: Plane Shift, source: innate, uses: { max: 2 } }
    - { name: Ray of Enfeeblement, source: innate, uses: { max: 2 } }
    - { name: Sleep, source: innate, uses: { max: 2 } }

- name: Nightmare
  is: large fiend
  hd: 8d10
  scores: [18, 15, 16, 10, 13, 15]
  challenge: 3
  fixedAc: 13
  speed: 60
  immune: [fire]
  notes: "Neutral evil. AC: natural armour. Speed: fly 90. Senses: passive Perception 11. Languages: Abyssal, Common and Infernal (understood, not spoken)."
  attacks:
    - { name: Hooves, damage: [2d8 bludgeoning], extra: [2d6 fire] }
  features:
    - { name: Confer Fire Resistance, description: "Its rider resists fire, if it wishes." }
    - Illumination
    - { name: Ethereal Stride, like: Etherealness, description: "Crosses between the Material and Ethereal Planes, taking as many as three willing neighbours along." }

- name: Pit Fiend
  is: large fiend
  hd: 24d10
  scores: [26, 14, 24, 22, 18, 24]
  challenge: 20
  fixedAc: 19
  proficient: [dex-save, con-save, wis-save]
  resist: [cold]
  mundaneDefence: resist
  silverHarms: true
  immune: [fire, poison]
  conditionImmune: [poisoned]
  notes: "Devil, lawful evil. AC: natural armour. Speed: fly 60. Senses: truesight 120, passive Perception 14. Languages: Infernal, telepathy 120 feet."
  attacks:
    - { name: Bite, damage: [4d6 piercing], magical: true, rider: { harmful: true, save: con-save, dc: 21, lasts: permanent, repeatSave: true, modifiers: [[condition, poisoned]] }, description: "While the poison lasts no healing works, and Venom is used on the victim each round." }
    - { name: Claw, damage: [2d8 slashing], reach: 10, magical: true }
    - { name: Mace, damage: [2d6 bludgeoning], extra: [6d6 fire], reach: 10, magical: true }
    - { name: Tail, damage: [3d10 bludgeoning], reach: 10, magical: true }
  features:
    - { name: Fear Aura, action: { casting: free, harmful: true, save: wis-save, dc: 21, lasts: nextTurn, modifiers: [[condition, frightened]] }, description: Use on any foe who begins a turn within 20 feet. One pass protects for 24 hours. It should lift as the victim's next turn begins; the timer goes by this creature's turn instead. }
    - Magic Resistance
    - Magic Weapons
    - Innate Spellcasting
    - { name: Multiattack, routine: [Bite, Claw, Mace, Tail] }
    - { name: Venom, action: { casting: free, harmful: true, effect: damage, formula: 6d6, type: poison }, description: "Use on anyone poisoned by its bite, as that victim's turn starts." }
  spells:
    - { name: Detect Magic, source: innate }
    - { name: Fireball, source: innate }
    - { name: Hold Monster, source: innate, uses: { max: 3 } }
    - { name: Wall of Fire, source: innate, uses: { max: 3 } }

- name: Quasit
  is: tiny fiend
  hd: 3d4
  scores: [5, 17, 10, 7, 10, 10]
  challenge: 1
  speed: 40
  darkvision: 120
  proficient: [stealth]
  resist: [cold, fire, lightning]
  mundaneDefence: resist
  immune: [poison]
  conditionImmune: [poisoned]
  notes: "Demon, chaotic evil. Senses: passive Perception 10. Languages: Abyssal, Common."
  attacks:
    - { name: Claw, damage: [1d4 piercing], properties: [finesse], attackBonus: -1, rider: { harmful: true, effect: damage, formula: 2d4, type: poison, save: con-save, dc: 10, lasts: minute, repeatSave: true, modifiers: [[condition, poisoned]] }, description: "In a beast form, this is a bite." }
  features:
    - { name: Shapechanger, description: "For an action it becomes a bat (10 feet, fly 40), a centipede (40, climb 40), a toad (40, swim 40) or itself. Only its speed changes. Its gear does not change, and death restores its true shape." }
    - Magic Resistance
    - { name: Scare, uses: { max: 1 }, action: { harmful: true, save: wis-save, dc: 10, lasts: minute, repeatSave: true, modifiers: [[condition, frightened]] }, description: One victim within 20 feet. Later saves should be at disadvantage while the quasit is in view. }
    - { name: Invisibility, description: "Vanishes, gear and all, while it concentrates. End this when it attacks or uses Scare." }

- name: Rakshasa
  is: medium fiend
  hd: 13d8
  scores: [14, 17, 18, 13, 16, 20]
  challenge: 13
  fixedAc: 16
  speed: 40
  darkvision: 60
  proficient: [deception, insight]
  mundaneDefence: immune
  notes: "Lawful evil. AC: natural armour. Senses: passive Perception 13. Languages: Common, Infernal.\nDouble the piercing damage of a magic weapon in good hands."
  attacks:
    - { name: Claw, damage: [2d6 slashing], description: "Every hit curses, with no save. Nightmares rob the victim of all that a short or long rest would give, until Remove Curse or the like." }
  features:
    - { name: Limited Magic Immunity, like: Magic Resistance, description: "Spells below 7th level neither touch nor reveal it unless it allows, so leave it out of their targets. It saves against other magic with advantage." }
    - Innate Spellcasting
    - { name: Multiattack, routine: [Claw, Claw] }
  spells:
    - { name: Detect Thoughts, source: innate }
    - { name: Disguise Self, source: innate }
    - { name: Mage Hand, source: innate }
    - { name: Minor Illusion, source: innate }
    - { name: Charm Person, source: innate, uses: { max: 3 } }
    - { name: Detect Magic, source: innate, uses: { max: 3 } }
    - { name: Invisibility, source: innate, uses: { max: 3 } }
    - { name: Major Image, source: innate, uses: { max: 3 } }
    - { name: Suggestion, source: innate, uses: { max: 3 } }
    - { name: Dominate Person, source: innate, uses: { max: 1 } }
    - { name: Fly, source: innate, uses: { max: 1 } }
    - { name: Plane Shift, source: innate, uses: { max: 1 } }
    - { name: True Seeing, source: innate, uses: { max: 1 } }

- name: Succubus/Incubus
  is: medium fiend
  hd: 12d8
  scores: [8, 17, 13, 15, 12, 20]
  challenge: 4
  fixedAc: 15
  darkvision: 60
  expert: [deception, insight, perception, persuasion, stealth]
  resist: [cold, fire, lightning, poison]
  mundaneDefence: resist
  notes: "Shapechanger, neutral evil. AC: natural armour. Speed: fly 60. Senses: passive Perception 15. Languages: Abyssal, Common, Infernal, telepathy 60 feet."
  attacks:
    - { name: Claw, damage: [1d6 slashing], properties: [finesse], description: Only in its true form. }
  features:
    - { name: Telepathic Bond, description: "Its telepathy reaches anyone it has charmed, at any distance and across planes." }
    - { name: Shapechanger, description: "For an action it becomes a Small or Medium humanoid, which cannot fly, or itself. Its gear does not change, and death restores its true shape." }
    - { name: Charm, action: { harmful: true, save: wis-save, dc: 15, lasts: day, modifiers: [[condition, charmed]] }, description: "One humanoid in sight within 30 feet, replacing any earlier victim, does as it says or thinks. Being hurt, or ordered to its death, allows a new save. Whoever passes, or shakes it off, is safe from it for 24 hours." }
    - { name: Draining Kiss, action: { harmful: true, effect: damage, formula: 5d10+5, type: psychic, save: con-save, dc: 15, half: true }, description: "Only on someone willing or under its charm. Pass or fail, lower the victim's maximum hit points by the damage until its next long rest. A maximum of 0 is death." }
    - Etherealness

- name: Vrock
  is: large fiend
  hd: 11d10
  scores: [17, 15, 18, 8, 13, 8]
  challenge: 6
  fixedAc: 15
  speed: 40
  darkvision: 120
  proficient: [dex-save, wis-save, cha-save]
  resist: [cold, fire, lightning]
  mundaneDefence: resist
  immune: [poison]
  conditionImmune: [poisoned]
  notes: "Demon, chaotic evil. AC: natural armour. Speed: fly 60. Senses: passive Perception 11. Languages: Abyssal, telepathy 120 feet."
  attacks:
    - { name: Beak, damage: [2d6 piercing] }
    - { name: Talons, damage: [2d10 slashing] }
  features:
    - Magic Resistance
    - { name: Multiattack, routine: [Beak, Talons] }
    - { name: Spores, uses: { max: 1, per: recharge, recharge: 6 }, action: { aim: area, harmful: true, save: con-save, dc: 14, lasts: permanent, repeatSave: true, modifiers: [[condition, poisoned]] }, description: "Target everyone within 15 feet, corners or no, and use Sprouting Spores on the victims each round. A dousing in holy water also cures it." }
    - { name: Stunning Screech, uses: { max: 1 }, action: { aim: area, harmful: true, save: con-save, dc: 14, lasts: nextTurn, modifiers: [[condition, stunned]] }, description: Reaches all but demons who hear it within 20 feet. }
    - { name: Sprouting Spores, action: { casting: free, harmful: true, effect: damage, formula: 1d10, type: poison }, description: "Use on anyone poisoned by its spores, as that victim's turn starts." }
