# Names and figures from the SRD 5.1 (CC-BY-4.0). See NOTICE.md.
- name: Air Elemental
  is: large elemental
  hd: 12d10
  scores: [14, 20, 14, 6, 10, 6]
  challenge: 5
  speed: 0
  darkvision: 60
  resist: [lightning, thunder]
  mundaneDefence: resist
  immune: [poison]
  conditionImmune: [grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  formless: true
  notes: "Neutral. Speed: fly 90 (hovers). Senses: passive Perception 10. Languages: Auran.\nImmune to exhaustion."
  attacks:
    - { name: Slam, damage: [2d8 bludgeoning], properties: [finesse] }
  features:
    - { name: Air Form, description: "Flows through inch-wide gaps, and may stop in the same space as a foe." }
    - { name: Multiattack, routine: [Slam, Slam] }
    - { name: Whirlwind, uses: { max: 1, per: recharge, recharge: 4 }, action: { aim: area, harmful: true, effect: damage, formula: 3d8+2, type: bludgeoning, save: str-save, dc: 13, half: true, modifiers: [[condition, prone]] }, description: "Catches those in its space. Whoever fails is also flung up to 20 feet a random way, taking 1d6 bludgeoning per 10 feet on hitting something solid. A creature in the path needs a DC 13 Dexterity save, or takes as much and falls prone." }

- name: Azer
  is: medium elemental
  hd: 6d8
  scores: [17, 12, 15, 12, 13, 10]
  challenge: 2
  fixedAc: 17
  proficient: [con-save]
  immune: [fire, poison]
  conditionImmune: [poisoned]
  notes: "Lawful neutral. AC: natural armour, shield. Senses: passive Perception 11. Languages: Ignan."
  armour: [Shield]
  attacks:
    - { name: Warhammer, damage: [1d8 bludgeoning], versatile: 1d10, extra: [1d6 fire], properties: [versatile] }
  features: [Heated Body, Heated Weapons, Illumination]

- name: Djinni
  is: large elemental
  hd: 14d10
  scores: [21, 15, 22, 15, 16, 20]
  challenge: 11
  fixedAc: 17
  darkvision: 120
  proficient: [dex-save, wis-save, cha-save]
  immune: [lightning, thunder]
  notes: "Chaotic good. AC: natural armour. Speed: fly 90. Senses: passive Perception 13. Languages: Auran."
  attacks:
    - { name: Scimitar, damage: [2d6 slashing], extra: [1d6 lightning], properties: [finesse], description: "The lightning can be thunder instead: use the attack marked (thunder)." }
    - { name: Scimitar (thunder), damage: [2d6 slashing], extra: [1d6 thunder], properties: [finesse] }
  features:
    - Elemental Demise
    - { name: Innate Spellcasting, description: "Its innate spells take no slots and need no materials. It conjures only air elementals, and can make wine for water." }
    - { name: Multiattack, routine: [Scimitar, Scimitar, Scimitar] }
    - { name: Create Whirlwind, action: { aim: personal, lasts: permanent, concentration: true }, description: "Raises a vortex 10 feet across and 30 high, in sight within 120 feet, which lasts while it concentrates and keeps it in view. For an action it moves the vortex 60 feet, captives and all." }
    - { name: Caught in the Whirlwind, action: { casting: free, harmful: true, save: str-save, dc: 18, modifiers: [[condition, restrained]] }, description: "Use on anyone else who enters the vortex. An action and DC 18 Strength pulls a captive, or oneself, clear." }
  spells:
    - { name: Detect Evil and Good, source: innate }
    - { name: Detect Magic, source: innate }
    - { name: Thunderwave, source: innate }
    - { name: Create Food and Water, source: innate, uses: { max: 3 } }
    - { name: Tongues, source: innate, uses: { max: 3 } }
    - { name: Wind Walk, source: innate, uses: { max: 3 } }
    - { name: Conjure Elemental, source: innate, uses: { max: 1 } }
    - { name: Creation, source: innate, uses: { max: 1 } }
    - { name: Gaseous Form, source: innate, uses: { max: 1 } }
    - { name: Invisibility, source: innate, uses: { max: 1 } }
    - { name: Major Image, source: innate, uses: { max: 1 } }
    - { name: Plane Shift, source: innate, uses: { max: 1 } }

- name: Dust Mephit
  is: small elemental
  hd: 5d6
  scores: [5, 14, 10, 9, 11, 10]
  challenge: 0.5
  darkvision: 60
  proficient: [perception, stealth]
  immune: [poison]
  vulnerable: [fire]
  conditionImmune: [poisoned]
  notes: "Neutral evil. Speed: fly 30. Senses: passive Perception 12. Languages: Auran, Terran."
  attacks:
    - { name: Claws, damage: [1d4 slashing], properties: [finesse] }
  features:
    - { name: Death Burst, action: { save: con-save, dc: 10, lasts: minute, repeatSave: true, modifiers: [[condition, blinded]] } }
    - Innate Spellcasting
    - { name: Blinding Breath, uses: { max: 1, per: recharge, recharge: 6 }, action: { aim: area, harmful: true, save: dex-save, dc: 10, lasts: minute, repeatSave: true, modifiers: [[condition, blinded]] }, description: A 15-foot cone. }
  spells:
    - { name: Sleep, source: innate, uses: { max: 1 } }

- name: Earth Elemental
  is: large elemental
  hd: 12d10
  scores: [20, 8, 20, 5, 10, 5]
  challenge: 5
  fixedAc: 17
  darkvision: 60
  mundaneDefence: resist
  immune: [poison]
  vulnerable: [thunder]
  conditionImmune: [paralyzed, petrified, poisoned, unconscious]
  thickHide: true
  notes: "Neutral. AC: natural armour. Speed: burrow 30. Senses: tremorsense 60, passive Perception 10. Languages: Terran.\nImmune to exhaustion."
  attacks:
    - { name: Slam, damage: [2d8 bludgeoning], reach: 10 }
  features:
    - Earth Glide
    - Siege Monster
    - { name: Multiattack, routine: [Slam, Slam] }

- name: Efreeti
  is: large elemental
  hd: 16d10
  scores: [22, 12, 24, 16, 15, 16]
  challenge: 11
  fixedAc: 17
  speed: 40
  darkvision: 120
  proficient: [int-save, wis-save, cha-save]
  immune: [fire]
  notes: "Lawful evil. AC: natural armour. Speed: fly 60. Senses: passive Perception 12. Languages: Ignan."
  attacks:
    - { name: Scimitar, damage: [2d6 slashing], extra: [2d6 fire], properties: [finesse] }
    - { name: Hurl Flame, damage: [5d6 fire], ranged: true, range: [120], ability: cha, abilityShare: 0, magical: true }
  features:
    - Elemental Demise
    - { name: Innate Spellcasting, description: Its innate spells take no slots and need no materials. It conjures only fire elementals. }
    - { name: Multiattack, routine: [Scimitar, Scimitar] }
    - { name: Multiattack (ranged), like: Multiattack, routine: [Hurl Flame, Hurl Flame] }
  spells:
    - { name: Detect Magic, source: innate }
    - { name: Enlarge/Reduce, source: innate, uses: { max: 3 } }
    - { name: Tongues, source: innate, uses: { max: 3 } }
    - { name: Conjure Elemental, source: innate, uses: { max: 1 } }
    - { name: Gaseous Form, source: innate, uses: { max: 1 } }
    - { name: Invisibility, source: innate, uses: { max: 1 } }
    - { name: Major Image, source: innate, uses: { max: 1 } }
    - { name: Plane Shift, source: innate, uses: { max: 1 } }
    - { name: Wall of Fire, source: innate, uses: { max: 1 } }

- name: Fire Elemental
  is: large elemental
  hd: 12d10
  scores: [10, 17, 16, 6, 10, 7]
  challenge: 5
  speed: 50
  darkvision: 60
  mundaneDefence: resist
  immune: [fire, poison]
  conditionImmune: [grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  formless: true
  notes: "Neutral. Senses: passive Perception 10. Languages: Ignan.\nImmune to exhaustion."
  attacks:
    - { name: Touch, damage: [2d6 fire], properties: [finesse], description: "Sets the target alight: use Burning on it each round." }
  features:
    - { name: Fire Form, action: { casting: free, harmful: true, effect: damage, formula: 1d10, type: fire }, description: "Flows through inch-wide gaps, and may stop in the same space as a foe. Use on anyone who touches it or lands a melee blow from within 5 feet. Use it too on entering someone's space, once a turn, which also sets them Burning." }
    - { name: Illumination, description: "Glows: bright light to 30 feet, dim to 60." }
    - { name: Water Susceptibility, description: "Water deals it 1 cold damage per gallon thrown, or per 5 feet waded." }
    - { name: Multiattack, routine: [Touch, Touch] }
    - { name: Burning, action: { casting: free, harmful: true, effect: damage, formula: 1d10, type: fire }, description: "Use on anyone it has set alight, as that victim's turn starts. An action puts the flames out." }

- name: Gargoyle
  is: medium elemental
  hd: 7d8
  scores: [15, 11, 16, 6, 11, 7]
  challenge: 2
  fixedAc: 15
  darkvision: 60
  mundaneDefence: resist
  immune: [poison]
  conditionImmune: [petrified, poisoned]
  thickHide: true
  notes: "Chaotic evil. AC: natural armour. Speed: fly 60. Senses: passive Perception 10. Languages: Terran.\nImmune to exhaustion. Adamantine weapons harm it as magical ones do, which is left to the table."
  attacks:
    - { name: Bite, damage: [1d6 piercing] }
    - { name: Claws, damage: [1d6 slashing] }
  features:
    - False Appearance
    - { name: Multiattack, routine: [Bite, Claws] }

- name: Ice Mephit
  is: small elemental
  hd: 6d6
  scores: [7, 13, 10, 9, 11, 12]
  challenge: 0.5
  darkvision: 60
  proficient: [perception, stealth]
  immune: [cold, poison]
  vulnerable: [bludgeoning, fire]
  conditionImmune: [poisoned]
  notes: "Neutral evil. Speed: fly 30. Senses: passive Perception 12. Languages: Aquan, Auran."
  attacks:
    - { name: Claws, damage: [1d4 slashing], extra: [1d4 cold], properties: [finesse] }
  features:
    - { name: Death Burst, action: { effect: damage, formula: 1d8, type: slashing, save: dex-save, dc: 10, half: true } }
    - False Appearance
    - Innate Spellcasting
    - { name: Frost Breath, like: Breath Weapon, uses: { max: 1, per: recharge, recharge: 6 }, action: { formula: 2d4, type: cold, save: dex-save, dc: 10 }, description: A 15-foot cone. }
  spells:
    - { name: Fog Cloud, source: innate, uses: { max: 1 } }

- name: Invisible Stalker
  is: medium elemental
  hd: 16d8
  scores: [16, 19, 14, 10, 15, 11]
  challenge: 6
  speed: 50
  darkvision: 60
  expert: [perception, stealth]
  mundaneDefence: resist
  immune: [poison]
  conditionImmune: [grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  formless: true
  notes: "Neutral. Speed: fly 50 (hovers). Senses: passive Perception 18. Languages: Auran; Common (understood, not spoken).\nImmune to exhaustion."
  attacks:
    - { name: Slam, damage: [2d6 bludgeoning] }
  features:
    - { name: Always Invisible, modifiers: [[condition, invisible]], description: It can never be seen by ordinary sight. }
    - { name: Faultless Tracker, description: "Always knows where its summoner is, and which way and how far its appointed quarry lies, if on the same plane." }
    - { name: Multiattack, routine: [Slam, Slam] }

- name: Magma Mephit
  is: small elemental
  hd: 5d6
  scores: [8, 12, 12, 7, 10, 10]
  challenge: 0.5
  darkvision: 60
  proficient: [stealth]
  immune: [fire, poison]
  vulnerable: [cold]
  conditionImmune: [poisoned]
  notes: "Neutral evil. Speed: fly 30. Senses: passive Perception 10. Languages: Ignan, Terran."
  attacks:
    - { name: Claws, damage: [1d4 slashing], extra: [1d4 fire], properties: [finesse] }
  features:
    - { name: Death Burst, action: { effect: damage, formula: 2d6, type: fire, save: dex-save, dc: 11, half: true } }
    - False Appearance
    - Innate Spellcasting
    - { name: Fire Breath, like: Breath Weapon, uses: { max: 1, per: recharge, recharge: 6 }, action: { formula: 2d6, type: fire, save: dex-save, dc: 11 }, description: A 15-foot cone. }
  spells:
    - { name: Heat Metal, source: innate, uses: { max: 1 } }

- name: Magmin
  is: small elemental
  hd: 2d6
  scores: [7, 15, 12, 8, 11, 10]
  challenge: 0.5
  fixedAc: 14
  darkvision: 60
  mundaneDefence: resist
  immune: [fire]
  notes: "Chaotic neutral. AC: natural armour. Senses: passive Perception 10. Languages: Ignan."
  attacks:
    - { name: Touch, damage: [2d6 fire], properties: [finesse], abilityShare: 0, description: "Sets the target alight: use Burning on it each round." }
  features:
    - { name: Death Burst, action: { effect: damage, formula: 2d6, type: fire, save: dex-save, dc: 11, half: true }, description: "Goes off as it dies, catching everyone within 10 feet and firing loose flammables. The dead cannot act, so if it has already dropped, give it 1 hit point for long enough to use this." }
    - { name: Ignited Illumination, action: { casting: bonus, aim: personal }, description: "Flares up or goes out. Alight, it gives bright light to 10 feet and dim to 20." }
    - { name: Burning, action: { casting: free, harmful: true, effect: damage, formula: 1d6, type: fire }, description: "Use on anyone it has set alight, as that victim's turn ends. An action puts the flames out." }

- name: Salamander
  is: large elemental
  hd: 12d10
  scores: [18, 14, 15, 11, 10, 12]
  challenge: 5
  fixedAc: 15
  darkvision: 60
  mundaneDefence: resist
  immune: [fire]
  vulnerable: [cold]
  notes: "Neutral evil. AC: natural armour. Senses: passive Perception 10. Languages: Ignan."
  attacks:
    - { name: Spear, damage: [2d6 piercing], versatile: 2d8, extra: [1d6 fire], range: [20, 60], properties: [thrown, versatile] }
    - { name: Tail, damage: [2d6 bludgeoning], extra: [2d6 fire], reach: 10, rider: { harmful: true, modifiers: [[condition, grappled], [condition, restrained]] }, description: "Escape DC 14. The tail then hits that victim without a roll, and can strike nobody else." }
  features:
    - { name: Heated Body, action: { formula: 2d6 } }
    - Heated Weapons
    - { name: Multiattack, routine: [Spear, Tail] }

- name: Steam Mephit
  is: small elemental
  hd: 6d6
  scores: [5, 11, 10, 11, 10, 12]
  challenge: 0.25
  darkvision: 60
  immune: [fire, poison]
  conditionImmune: [poisoned]
  notes: "Neutral evil. Speed: fly 30. Senses: passive Perception 10. Languages: Aquan, Ignan."
  attacks:
    - { name: Claws, damage: [1d4 slashing], extra: [1d4 fire], properties: [finesse] }
  features:
    - { name: Death Burst, action: { effect: damage, formula: 1d8, type: fire, save: dex-save, dc: 10 } }
    - Innate Spellcasting
    - { name: Steam Breath, like: Breath Weapon, uses: { max: 1, per: recharge, recharge: 6 }, action: { formula: 1d8, type: fire, save: dex-save, dc: 10 }, description: A 15-foot cone. }
  spells:
    - { name: Blur, source: innate, uses: { max: 1 } }

- name: Water Elemental
  is: large elemental
  hd: 12d10
  scores: [18, 14, 18, 5, 10, 8]
  challenge: 5
  fixedAc: 14
  darkvision: 60
  resist: [acid]
  mundaneDefence: resist
  immune: [poison]
  conditionImmune: [grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  formless: true
  notes: "Neutral. AC: natural armour. Speed: swim 90. Senses: passive Perception 10. Languages: Aquan.\nImmune to exhaustion."
  attacks:
    - { name: Slam, damage: [2d8 bludgeoning] }
  features:
    - { name: Water Form, description: "Flows through inch-wide gaps, and may stop in the same space as a foe." }
    - { name: Freeze, action: { casting: free, aim: personal, lasts: nextTurn, modifiers: [[bonus, speed, -20]] }, description: Use whenever cold has hurt it. Its swimming slows by 20 feet as well. }
    - { name: Multiattack, routine: [Slam, Slam] }
    - { name: Whelm, uses: { max: 1, per: recharge, recharge: 4 }, action: { aim: area, harmful: true, effect: damage, formula: 2d8+4, type: bludgeoning, save: str-save, dc: 15, modifiers: [[condition, grappled], [condition, restrained]] }, description: "Catches those in its space; whoever passes is washed out of it. It holds one Large victim or two smaller, who cannot breathe air; use Crush each round. Escape DC 14, or a neighbour spends an action and makes DC 14 Strength." }
    - { name: Crush, action: { casting: free, harmful: true, effect: damage, formula: 2d8+4, type: bludgeoning }, description: "Use as its turn starts, on everyone it holds." }

- name: Xorn
  is: medium elemental
  hd: 7d8
  scores: [17, 10, 22, 11, 10, 11]
  challenge: 5
  fixedAc: 19
  speed: 20
  darkvision: 60
  proficient: [stealth]
  expert: [perception]
  thickHide: true
  notes: "Neutral. AC: natural armour. Speed: burrow 20. Senses: tremorsense 60, passive Perception 16. Languages: Terran."
  attacks:
    - { name: Bite, damage: [3d6 piercing] }
    - { name: Claw, damage: [1d6 slashing] }
  features:
    - Earth Glide
    - Stone Camouflage
    - { name: Treasure Sense, description: Smells exactly where any gems or precious metal lie within 60 feet. }
    - { name: Multiattack, routine: [Claw, Claw, Claw, Bite] }
    - { name: Stony Hide, description: "Halve piercing and slashing damage from weapons that are neither magical nor adamantine. This is left to the table, since bludgeoning hurts it in full." }
