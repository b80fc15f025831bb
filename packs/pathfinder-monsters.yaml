# Names and figures from the Pathfinder RPG Bestiary: Open Game Content. See NOTICE.md.
# Climbers and swimmers also have `athletics`, for the rules in which it replaces those skills.
- name: Kobold
  is: small humanoid
  challenge: 0.25
  hd: 1d10
  scores: [9, 13, 10, 10, 9, 8]
  baseAttack: 1
  baseSaves: &warrior { fortitude: 2, reflex: 0, will: 0 }
  naturalArmour: 1
  darkvision: 60
  ranks: { craft: 1, perception: 1 }
  proficient: [craft, stealth]
  armour: [Leather]
  attacks:
    - { name: Spear, damage: [1d6 piercing], multiplier: 3 }
    - { name: Sling, ranged: true, range: [50], damage: [1d3 bludgeoning], properties: [sling] }
  features:
    - Light Sensitivity
    - { name: Skill Bonuses, modifiers: [[bonus, craft, 2], [bonus, perception, 5]] }
  notes: A scaly little miner that would rather its traps did the fighting. Its Craft is trapmaking.

- name: Goblin
  is: small humanoid
  challenge: 0.33
  hd: 1d10
  scores: [11, 15, 12, 10, 9, 6]
  baseAttack: 1
  baseSaves: *warrior
  darkvision: 60
  ranks: { ride: 1, swim: 1, athletics: 1 }
  proficient: [ride, swim]
  armour: [Leather, { name: Light Wooden Shield, checkPenalty: 0 }]
  attacks:
    - { name: Short Sword, damage: [1d4 piercing], threat: 19 }
    - { name: Shortbow, ranged: true, range: [60], damage: [1d4 piercing], multiplier: 3, properties: [bow] }
  features:
    - Improved Initiative
    - { name: Skill Bonuses, modifiers: [[bonus, ride, 4], [bonus, stealth, 4]] }
  notes: Brave in a gang of four to nine, and not otherwise.

- name: Orc
  is: medium humanoid
  challenge: 0.33
  hd: 1d10
  scores: [17, 11, 12, 7, 8, 6]
  baseAttack: 1
  baseSaves: *warrior
  darkvision: 60
  ranks: { intimidate: 1 }
  proficient: [intimidate]
  armour: [Studded Leather]
  attacks:
    - { name: Falchion, damage: [2d4 slashing], threat: 18, attackBonus: 1, abilityShare: 1.5 }
    - { name: Javelin, ranged: true, range: [30], damage: [1d6 piercing], properties: [thrown] }
  features:
    - Light Sensitivity
    - { name: Ferocity, description: "Where another would drop, it fights on staggered, losing 1 a round, until it is 12 past that point. Keep it standing yourself." }
  notes: A raider that hits far harder than its challenge suggests.

- name: Drow
  is: medium humanoid
  challenge: 0.33
  hd: 1d10
  scores: [11, 15, 10, 10, 9, 10]
  baseAttack: 1
  baseSaves: *warrior
  darkvision: 120
  ranks: { perception: 1, stealth: 1 }
  armour: [Leather, Light Steel Shield]
  attacks:
    # A shield's check penalty comes off a finessed attack.
    - { name: Rapier, damage: [1d6 piercing], threat: 18, ability: dex, attackBonus: -1 }
    - &handCrossbow
      name: Hand Crossbow
      ranged: true
      range: [30]
      damage: [1d4 piercing]
      threat: 19
      rider: { harmful: true, type: poison, save: fortitude, dc: 13, lasts: minute, count: 1, modifiers: [[condition, unconscious]] }
      description: "Poisoned: a DC 13 Fortitude save, or unconscious for a minute. One who then fails a second save sleeps for 2d4 hours."
  features: [Drow Blood, Light Blindness]
  spells:
    - { name: Dancing Lights, <<: &daily { source: innate, uses: { max: 1 } } }
    - { name: Darkness, <<: *daily }
    - { name: Faerie Fire, <<: *daily }
  notes: Spell resistance 7. A patrol soldier, who shoots from beyond your sight and wants you alive.

- name: Duergar
  is: medium humanoid
  challenge: 0.33
  hd: 1d10
  maxHp: 8
  scores: [12, 9, 15, 10, 13, 4]
  speed: 20
  baseAttack: 1
  baseSaves: *warrior
  darkvision: 120
  casterLevel: 3
  immune: [poison]
  conditionImmune: [paralyzed]
  ranks: { intimidate: 1, stealth: 1 }
  proficient: [intimidate]
  armour: [Chainmail, Heavy Steel Shield]
  attacks:
    - { name: Warhammer, damage: [1d8 bludgeoning], multiplier: 3, attackBonus: 1 }
    - { name: Light Crossbow, ranged: true, range: [80], damage: [1d8 piercing], threat: 19 }
  features:
    - Light Sensitivity
    - { name: Duergar Blood, modifiers: [[bonus, magic, 2, racial], [bonus, stealth, 4, racial]], description: "+2 to saves against spells, and +4 to Stealth. Phantasms do nothing to it. Its CMD is 4 higher against a trip or a bull rush." }
  spells:
    - { name: Enlarge Person, aim: personal, casting: standard, <<: *daily }
    - { name: Invisibility, aim: personal, <<: *daily }
  notes: A grey dwarf guard. It walks up unseen, and is twice the size when it appears.

- name: Dire Rat
  is: small animal
  challenge: 0.33
  hd: 1d8
  scores: [10, 17, 13, 2, 13, 4]
  speed: 40
  baseSaves: { fortitude: 2, reflex: 2, will: 0 }
  ranks: { stealth: 1 }
  proficient: [stealth]
  attacks:
    - { name: Bite, damage: [1d4 piercing], rider: { harmful: true, livingOnly: true, save: fortitude, dc: 11 }, description: &filthFever "A failed Fortitude save brings filth fever in 1d3 days. Each day's failed save then deals 1d3 Dexterity and 1d3 Constitution damage. Two passes running cure it." }
  features:
    - { name: Skill Bonuses, modifiers: [[bonus, climb, 11], [bonus, swim, 11], [bonus, athletics, 8], [bonus, perception, 3]] }
  notes: Climbs and swims 20 ft. Low-light vision and scent. CMD 16 against a trip.

- name: Skeleton
  is: medium undead
  challenge: 0.33
  hd: 1d8
  scores: [15, 14, 10, 1, 10, 10]
  baseSaves: { fortitude: 0, reflex: 0, will: 2 }
  naturalArmour: 2
  darkvision: 60
  damageReduction: 5
  reductionBypass: [bludgeoning]
  immune: [cold]
  armour: [{ name: Broken Chain Shirt, like: Chain Shirt, ac: 12, checkPenalty: 4 }]
  attacks:
    - { name: Claw, damage: [1d4 slashing] }
    - { name: Broken Scimitar, damage: [1d6 slashing], attackBonus: -2, abilityShare: 0, description: "In a full attack with this, its one free claw is at −3 for 1d4+1." }
  features: [{ name: Full Attack, routine: [Claw, Claw] }, Improved Initiative, Undead, Mindless]
  notes: A human's bones, still at the last task they were given.

- name: Zombie
  is: medium undead
  challenge: 0.5
  hd: 2d8
  maxHp: 12
  toughness: true
  scores: [17, 10, 10, 1, 10, 10]
  baseAttack: 1
  baseSaves: { fortitude: 0, reflex: 0, will: 3 }
  naturalArmour: 2
  darkvision: 60
  damageReduction: 5
  reductionBypass: [slashing]
  attacks: [{ name: Slam, damage: [1d6 bludgeoning], abilityShare: 1.5 }]
  features:
    - Undead
    - Mindless
    - { name: Shambling, modifiers: [[condition, staggered]], description: "It is always staggered, but can charge as far as its speed." }
  notes: A human corpse that does not stop.

- name: Svirfneblin
  is: small humanoid
  challenge: 1
  hd: 1d10
  maxHp: 15
  toughness: true
  scores: [13, 15, 14, 10, 10, 8]
  speed: 20
  baseAttack: 1
  baseSaves: { fortitude: 2, reflex: 2, will: 0 }
  darkvision: 120
  ranks: { craft: 1, heal: 1, knowledge-dungeoneering: 1, perception: 1, stealth: 1, survival: 1 }
  proficient: [craft, heal, knowledge-dungeoneering, perception, stealth, survival]
  attacks:
    - { name: Heavy Pick, damage: [1d4 piercing], multiplier: 4 }
    - { name: Light Crossbow, ranged: true, range: [80], damage: [1d6 piercing], threat: 19 }
  features:
    - { name: Svirfneblin Defenses, modifiers: [[bonus, ac, 2, dodge], [bonus, save, 2, racial]], description: "+2 dodge to AC and +2 to every save." }
    - { name: Skill Bonuses, modifiers: [[bonus, craft, 2], [bonus, perception, 2], [bonus, stealth, 2]] }
    - { name: Against Dwarves, equipped: false, modifiers: [[bonus, attack, 3], [damage, attack, 2]], description: "Switch this on against a dwarf: +3 to hit and +2 damage. Against a reptilian humanoid, add 1 to hit yourself." }
  spells:
    - { name: Blindness/Deafness, dc: 12, <<: *daily }
    - { name: Blur, <<: *daily }
  notes: Spell resistance 12. Nondetection always hides it, and it casts Disguise Self once a day. Add 2 to its Stealth underground. A deep gnome scout, and a good guide to whoever earns its trust.

- name: Troglodyte
  is: medium humanoid
  challenge: 1
  hd: 2d8
  scores: [12, 9, 14, 8, 11, 11]
  baseAttack: 1
  baseSaves: { fortitude: 3, reflex: 0, will: 0 }
  naturalArmour: 6
  darkvision: 90
  ranks: { stealth: 2 }
  attacks:
    - { name: Claw, damage: [1d4 slashing] }
    - { name: Bite, damage: [1d4 piercing] }
    - { name: Club, damage: [1d6 bludgeoning], description: "In a full attack with this, its one free claw and its bite are at −3 for 1d4." }
    - { name: Javelin, ranged: true, range: [30], damage: [1d6 piercing], properties: [thrown], abilityShare: 0 }
  features:
    - { name: Full Attack, routine: [Claw, Claw, Bite] }
    - name: Stench
      action: { casting: free, aim: area, harmful: true, type: poison, save: fortitude, dc: 13, lasts: round, count: 10, modifiers: [[condition, sickened]] }
      description: "Use this on the living who come within 30 ft, unless poison cannot harm them: a DC 13 Fortitude save, or sickened for 10 rounds. One who passes is used to this troglodyte for a day."
    - Great Fortitude
    - { name: Skill Bonuses, modifiers: [[bonus, stealth, 4]] }
  notes: A cave reptile that you smell before you see. Add 4 to its Stealth among rocks.

- name: Darkmantle
  is: small beast
  challenge: 1
  hd: 2d10
  scores: [11, 15, 14, 2, 11, 10]
  speed: 20
  baseAttack: 2
  baseSaves: { fortitude: 3, reflex: 1, will: 0 }
  naturalArmour: 2
  darkvision: 60
  casterLevel: 5
  attacks: [{ name: Slam, damage: [1d4 bludgeoning], description: "Grabs a creature of any size." }]
  features:
    - Grab
    - { name: Constrict, action: &constrict { casting: free, harmful: true, effect: damage, type: bludgeoning, formula: 1d4+4 }, description: "Use this whenever it wins a grapple check: 1d4+4." }
    - Improved Initiative
    - { name: Skill Bonuses, modifiers: [[bonus, fly, 1], [bonus, perception, 4], [bonus, stealth, 4]] }
  spells: [{ name: Darkness, <<: *daily }]
  notes: A magical beast. Flies 30 ft, poorly. Blindsight 90 ft. Cannot be tripped. It passes for a stalactite until it drops on a head.

- name: Giant Spider
  is: medium vermin
  challenge: 1
  hd: 3d8
  scores: [11, 17, 12, 1, 10, 2]
  baseAttack: 2
  baseSaves: &vermin { fortitude: 3, reflex: 1, will: 1 }
  naturalArmour: 1
  darkvision: 60
  attacks:
    - { name: Bite, damage: [1d6 piercing], rider: { harmful: true, type: poison, save: fortitude, dc: 14 }, description: "Venom: a DC 14 Fortitude save each round for up to 4 rounds, until one passes. Each failure deals 1d2 Strength damage, which is yours to apply." }
    - &web
      name: Web
      ranged: true
      range: [10]
      properties: [touch, thrown]
      rider: { harmful: true, modifiers: [[condition, entangled]] }
      description: "Eight times a day, it entangles a creature of up to Large size. Escape Artist or Strength at DC 12 gets free, as does 2 damage to the web."
  features:
    - Mindless
    - { name: Skill Bonuses, modifiers: [[bonus, climb, 16], [bonus, athletics, 16], [bonus, perception, 4], [bonus, stealth, 4]] }
  notes: Climbs 30 ft. Tremorsense 60 ft. CMD 27 against a trip. In its webs, add 4 to Perception and Stealth.

- name: Ghoul
  is: medium undead
  challenge: 1
  hd: 2d8
  scores: [13, 15, 14, 13, 14, 14]
  baseAttack: 1
  baseSaves: { fortitude: 0, reflex: 0, will: 3 }
  naturalArmour: 2
  darkvision: 60
  ranks: { acrobatics: 2, climb: 2, perception: 2, stealth: 2, swim: 2, athletics: 2 }
  proficient: [climb, perception, stealth]
  attacks:
    - name: Bite
      damage: [1d6 piercing]
      ability: dex
      rider: &paralysis { harmful: true, save: fortitude, dc: 13, modifiers: [[condition, paralyzed]] }
      description: "Paralyses as its claw does. Call for a second DC 13 Fortitude save against ghoul fever, which starts in a day. Each day's failed save then deals 1d3 Constitution and 1d3 Dexterity damage. Two passes running cure it."
    - { name: Claw, damage: [1d6 slashing], ability: dex, rider: *paralysis, description: "A DC 13 Fortitude save, or paralysed: end it after 1d4+1 rounds. Elves are immune, so take it off them at once." }
  features: [{ name: Full Attack, routine: [Bite, Claw, Claw] }, Undead]
  notes: Its paralysis lasts 1d4+1 rounds, and does not affect elves. Add 2 to its saves against channelled energy. Clever, hungry, and deadly to anyone caught alone.

- name: Dark Creeper
  is: small humanoid
  challenge: 2
  hd: 3d8
  scores: [11, 17, 14, 9, 10, 8]
  baseAttack: 2
  baseSaves: { fortitude: 1, reflex: 3, will: 1 }
  darkvision: 120
  ranks: { climb: 1, athletics: 1, sleight-of-hand: 1, stealth: 1 }
  proficient: [climb]
  armour: [{ name: Rags, like: Leather }]
  attacks:
    - { name: Dagger, damage: [1d3 piercing], threat: 19, ability: dex, rider: { harmful: true, type: poison, save: fortitude, dc: 15 }, description: "Smeared with fungus: a DC 15 Fortitude save each round for up to 6 rounds, until one passes. Each failure deals 1d2 Strength damage, which is yours to apply." }
  features:
    - { name: Sneak Attack, sneak: true, modifiers: [[damage, attack, 1d6, precision]], description: "1d6 precision damage when it flanks, or catches a target off guard." }
    - { name: Death Throes, description: "It dies in a white flash. Everyone within 10 ft makes a DC 13 Fortitude save or is blind for 1d6 rounds. Its own kind are blind for at least one." }
    - Light Blindness
    - { name: Skill Bonuses, modifiers: [[bonus, climb, 4], [bonus, athletics, 4], [bonus, perception, 4], [bonus, sleight-of-hand, 3], [bonus, stealth, 4]] }
  spells: [{ name: Darkness, source: innate }, { name: Detect Magic, source: innate }]
  notes: It sees through any darkness, even magical, at any distance. A thief in a heap of rags, who puts out the lights first.

- name: Choker
  is: small aberration
  challenge: 2
  hd: 3d8
  scores: [16, 14, 13, 4, 13, 7]
  speed: 20
  baseAttack: 2
  baseSaves: { fortitude: 1, reflex: 1, will: 3 }
  naturalArmour: 4
  naturalReach: 10
  darkvision: 60
  ranks: { climb: 2, athletics: 2, stealth: 1 }
  proficient: [climb, stealth]
  attacks: [{ name: Tentacle, damage: [1d4 bludgeoning], description: "Grabs a creature of up to Large size." }]
  features:
    - { name: Full Attack, routine: [Tentacle, Tentacle] }
    - Grab
    - { name: Constrict, action: { <<: *constrict, formula: 1d4+3 }, description: "Use this whenever it wins a grapple check: 1d4+3. Whoever it holds has no voice, even for spells." }
    - Improved Initiative
    - { name: Skill Bonuses, modifiers: [[bonus, climb, 8], [bonus, athletics, 8], [bonus, stealth, 3]] }
  notes: Climbs 10 ft. Allow it a second move action every turn. It waits above a passage for the last in line.

- name: Cave Fisher
  is: medium vermin
  challenge: 2
  hd: 3d8
  scores: [17, 12, 17, 1, 10, 4]
  speed: 20
  baseAttack: 2
  baseSaves: *vermin
  naturalArmour: 4
  darkvision: 60
  attacks:
    - { name: Claw, damage: [1d4 slashing] }
    - name: Filament
      ranged: true
      range: [60]
      properties: [touch]
      description: "One thread at a time, up to 60 ft, sticks to whom it hits. A manoeuvre at +9 reels them in 10 ft. They get free by Strength at DC 20 as a standard action, Escape Artist at DC 25, or strong drink poured on it. The thread has AC 14, 5 hit points and damage reduction 15 against all but slashing."
  features:
    - { name: Full Attack, routine: [Claw, Claw] }
    - Mindless
    - { name: Skill Bonuses, modifiers: [[bonus, climb, 8], [bonus, athletics, 8]] }
  notes: Climbs 20 ft. CMD 28 against a trip. It angles from a high ledge.

- name: Drow Noble
  is: medium humanoid
  challenge: 3
  hd: 3d8
  maxHp: 20
  scores: [12, 17, 12, 10, 17, 12]
  speed: 20
  baseAttack: 2
  baseSaves: { fortitude: 3, reflex: 1, will: 3 }
  darkvision: 120
  castsWith: wis
  ranks: { knowledge-religion: 3, sense-motive: 3, spellcraft: 3 }
  proficient: [knowledge-religion, sense-motive, spellcraft]
  armour: [{ name: Masterwork Breastplate, like: Breastplate, checkPenalty: 3 }, Heavy Steel Shield]
  attacks:
    - { name: Masterwork Rapier, damage: [1d6 piercing], threat: 18, ability: dex, attackBonus: -1 }
    - *handCrossbow
  features:
    - name: Channel Negative Energy
      uses: { max: 4 }
      action: { aim: area, harmful: true, effect: damage, formula: 2d6, type: necrotic, save: will, half: true, dc: 12 }
      description: "2d6 to the living within 30 ft, halved by a DC 12 Will save. She can instead spend a use, as a swift action, to put it into one melee attack."
    - { name: Bleeding Touch, uses: { max: 6 }, action: { aim: touch, harmful: true }, description: "A melee touch. Deal a living victim 1d6 on the next round, unless healing or DC 15 Heal comes first." }
    - { name: Touch of Chaos, uses: { max: 6 }, action: { aim: touch, harmful: true, lasts: round, count: 1 }, description: "A melee touch. For a round, have its victim roll every d20 twice and keep the worse." }
    - Drow Blood
    - Light Blindness
  spells:
    - { name: Hold Person, uses: &once { max: 1 } }
    - { name: Bless, uses: *once }
    - { name: Cause Fear, uses: *once }
    - { name: Cure Light Wounds, uses: *once }
    - Read Magic
    - Resistance
    - { name: Dancing Lights, source: innate }
    - { name: Detect Magic, source: innate }
    - { name: Faerie Fire, source: innate }
    - { name: Feather Fall, source: innate }
    - { name: Divine Favor, <<: *daily }
    - { name: Dispel Magic, <<: *daily }
    - { name: Suggestion, dc: 14, <<: *daily }
  notes: |
    Spell resistance 14. A third-level cleric of Chaos and Death, who leads from behind her soldiers.
    She also casts Deeper Darkness and Levitate at will, and has prepared Death Knell (DC 15), Silence (DC 15), Protection from Law, Bleed (DC 13) and Detect Poison.
    She carries 4 doses of poison, a potion of Invisibility, a scroll of Dispel Magic, a wand of Cure Light Wounds with 20 charges, and 400 gp.

- name: Gelatinous Cube
  is: large ooze
  challenge: 3
  hd: 4d8
  scores: [10, 1, 26, 1, 1, 1]
  speed: 15
  baseAttack: 3
  baseSaves: { fortitude: 1, reflex: 1, will: 1 }
  naturalReach: 5
  formless: true
  immune: [lightning, poison]
  conditionImmune: [blinded, paralyzed, prone, stunned]
  attacks:
    - { name: Slam, damage: [1d6 bludgeoning], extra: [1d6 acid], rider: { <<: *paralysis, dc: 20 }, description: "A DC 20 Fortitude save, or paralysed: end it after 3d6 rounds. The acid spares metal and stone." }
  features:
    - name: Engulf
      action: { aim: area, harmful: true, save: reflex, dc: 12, modifiers: [[condition, pinned]] }
      description: "It slides over all in its path who are Large or smaller. A DC 12 Reflex save steps clear. The paralysed get none, nor do those who take an attack of opportunity instead. Anyone inside is pinned, has no air, and suffers Digest."
    - name: Digest
      action: { casting: free, aim: area, harmful: true, effect: damage, formula: 1d6, type: acid }
      description: "1d6 acid to those inside it. Call for the DC 20 Fortitude save against paralysis yourself."
    - Mindless
  notes: Its paralysis lasts 3d6 rounds. Blindsight 60 ft. It cannot be flanked, put to sleep or transformed, and criticals and precision damage do nothing extra to it, which is yours to allow for. While it is still, one who fails DC 15 Perception walks into it and is engulfed.

- name: Ogre
  is: large humanoid
  challenge: 3
  hd: 4d8
  maxHp: 30
  toughness: true
  scores: [21, 8, 15, 6, 10, 7]
  baseAttack: 3
  baseSaves: { fortitude: 4, reflex: 1, will: 1 }
  naturalArmour: 5
  darkvision: 60
  ranks: { climb: 2, athletics: 2, perception: 2 }
  proficient: [climb, perception]
  armour: [Hide]
  attacks:
    - { name: Greatclub, damage: [2d8 bludgeoning], abilityShare: 1.5 }
    - { name: Javelin, ranged: true, range: [30], damage: [1d8 piercing], properties: [thrown] }
  features: [Iron Will]
  notes: A giant, with low-light vision. Out of its armour it moves 40 ft. One blow can fell a first-level character.

- name: Otyugh
  is: large aberration
  challenge: 4
  hd: 6d8
  maxHp: 39
  toughness: true
  scores: [18, 10, 13, 5, 13, 6]
  speed: 20
  baseAttack: 4
  baseSaves: &sixDice { fortitude: 2, reflex: 2, will: 5 }
  naturalArmour: 8
  darkvision: 60
  ranks: { perception: 3, stealth: 3 }
  proficient: [perception, stealth]
  attacks:
    - { name: Bite, damage: [1d8 piercing], rider: { harmful: true, livingOnly: true, save: fortitude, dc: 14 }, description: *filthFever }
    - { name: Tentacle, damage: [1d6 bludgeoning], reach: 15, attackBonus: -4, abilityShare: 0.5, description: "Grabs." }
  features:
    - { name: Full Attack, routine: [Bite, Tentacle, Tentacle] }
    - Grab
    - { name: Constrict, action: { <<: *constrict, formula: 1d6+2 }, description: "Use this whenever it wins a grapple check: 1d6+2." }
    - { name: Skill Bonuses, modifiers: [[bonus, perception, 2], [bonus, sense-motive, 2]] }
  notes: Scent. No disease affects it. CMD 21 against a trip. Add 8 to its Stealth in its midden. It speaks Common, and can be bribed with rubbish.

- name: Cloaker
  is: large aberration
  challenge: 5
  hd: 6d8
  scores: [21, 16, 19, 14, 15, 14]
  speed: 10
  baseAttack: 4
  baseSaves: *sixDice
  naturalArmour: 7
  darkvision: 60
  ranks: { disguise: 6, fly: 6, knowledge-religion: 6, perception: 6, sense-motive: 6, stealth: 6 }
  proficient: [fly, knowledge-religion, perception, stealth]
  attacks:
    - { name: Bite, damage: [1d6 piercing], reach: 5 }
    - { name: Tail Slap, damage: [1d8 bludgeoning], attackBonus: -5, abilityShare: 0.5 }
  features:
    - { name: Full Attack, routine: [Bite, Tail Slap] }
    - { name: Engulf, description: "It grapples a Medium or smaller creature without provoking, and on a success bites it at +4. Its tail stays free. Damage to it is then split evenly with the one inside." }
    - { name: Moan of Fear, action: { aim: area, harmful: true, save: will, dc: 15, lasts: round, count: 2, modifiers: [[condition, panicked]] }, description: "All within 30 ft make a DC 15 Will save or panic for 2 rounds. One who passes is safe from it for a day." }
    - { name: Moan of Nausea, action: { aim: area, harmful: true, save: fortitude, dc: 15, modifiers: [[condition, prone], [condition, nauseated]] }, description: "All in a 30 ft cone make a DC 15 Fortitude save or fall down nauseated: end it after 1d4+1 rounds. One who passes is safe from it for a day." }
    - { name: Moan of Stupor, action: { harmful: true, save: will, dc: 15, repeatSave: true, lasts: round, count: 5, modifiers: [[condition, paralyzed]] }, description: "One creature within 30 ft makes a DC 15 Will save or is held for 5 rounds, saving again on each of its turns." }
    - { name: Moan of Unease, action: { aim: area, harmful: true, lasts: round, count: 1, modifiers: [[bonus, attack, -2], [damage, attack, -2]] }, description: "All within 60 ft have −2 to attacks and damage, with no save. After more than 6 rounds of it running, each makes a DC 15 Will save or is helpless until it stops." }
    - { name: Shadow Shift, description: "In dim light, with no action, it has one of these: Blur on itself for 1d4 rounds, Mirror Image, or Silent Image (DC 15). Its caster level is 6." }
    - Improved Initiative
    - { name: Skill Bonuses, modifiers: [[bonus, perception, 3]] }
  notes: Flies 40 ft. Cannot be tripped. Allow it four attacks of opportunity a round. Add 8 to its Disguise as a hanging cloak. Its moans work by sound on the mind, and never on cloakers.

- name: Troll
  is: large humanoid
  challenge: 5
  hd: 6d8
  scores: [21, 14, 23, 6, 9, 6]
  baseAttack: 4
  baseSaves: { fortitude: 5, reflex: 2, will: 2 }
  naturalArmour: 5
  darkvision: 60
  ranks: { intimidate: 3, perception: 3 }
  proficient: [intimidate, perception]
  attacks:
    - { name: Bite, damage: [1d8 piercing] }
    - { name: Claw, damage: [1d6 slashing] }
  features:
    - { name: Full Attack, routine: [Bite, Claw, Claw] }
    - { name: Rend, uses: { max: 1, per: turn }, action: { casting: free, harmful: true, effect: damage, formula: 1d6+7, type: slashing }, description: "Use this when both claws hit one creature in a round: 1d6+7." }
    - { name: Regeneration, modifiers: [[regenerate, "", 5]], description: "It heals 5 as each of its turns starts. Switch this off for the turn after it takes acid or fire. Only then can it die: if it drops otherwise, go on healing it yourself." }
    - Iron Will
    - { name: Skill Bonuses, modifiers: [[bonus, intimidate, 5], [bonus, perception, 3]] }
  notes: A giant, with low-light vision and scent. It fears nothing, having never been given a reason.

- name: Drider
  is: large aberration
  challenge: 7
  hd: 9d8
  scores: [15, 15, 18, 15, 16, 16]
  baseAttack: 6
  baseSaves: { fortitude: 3, reflex: 3, will: 6 }
  naturalArmour: 8
  naturalReach: 5
  darkvision: 120
  casterLevel: 6
  ranks: { climb: 9, athletics: 9, intimidate: 9, knowledge-arcana: 9, perception: 9, spellcraft: 9, stealth: 9 }
  proficient: [climb, intimidate, knowledge-arcana, perception, spellcraft, stealth]
  attacks:
    - &mace { name: Heavy Mace, damage: [1d8 bludgeoning], attackBonus: 2, abilityShare: 1.5 }
    - { <<: *mace, name: Heavy Mace (second), attackBonus: -3 }
    - { name: Bite, damage: [1d4 piercing], attackBonus: -4, abilityShare: 0.5, rider: { harmful: true, type: poison, save: fortitude, dc: 18 }, description: "Venom: a DC 18 Fortitude save each round for up to 6 rounds, until one passes. Each failure deals 1d2 Strength damage, which is yours to apply." }
    - &bow { name: Longbow, ranged: true, range: [110], damage: [1d8 piercing], multiplier: 3, attackBonus: 1, properties: [bow, composite] }
    - { <<: *bow, name: Longbow (second), attackBonus: -4 }
    - { <<: *web, description: "Eight times a day, it entangles a creature of up to Huge size. Escape Artist or Strength at DC 18 gets free, as does 9 damage to the web." }
  features:
    - { name: Full Attack, routine: [Heavy Mace, Heavy Mace (second), Bite] }
    - { name: Full Attack (bow), like: Full Attack, routine: [Longbow, Longbow (second)] }
    - { name: First-Level Spells, uses: { max: 7 }, description: &slots "Its spells of this level share these uses." }
    - { name: Second-Level Spells, uses: { max: 6 }, description: *slots }
    - Dodge
    - { name: Skill Bonuses, modifiers: [[bonus, climb, 8], [bonus, athletics, 8], [bonus, stealth, 4]] }
  spells:
    - { name: Lightning Bolt, uses: { max: 4 } }
    - { name: Invisibility, uses: { from: Second-Level Spells } }
    - { name: Web (spell), like: Web, uses: { from: Second-Level Spells } }
    - { name: Mage Armor, uses: { from: First-Level Spells } }
    - { name: Magic Missile, uses: { from: First-Level Spells } }
    - Daze
    - Mage Hand
    - Ray of Frost
    - Read Magic
    - Resistance
    - { name: Dancing Lights, source: innate }
    - { name: Darkness, source: innate }
    - { name: Faerie Fire, source: innate, count: 9 }
    - { name: Dispel Magic, formula: 1d20+9, <<: *daily }
    - { name: Suggestion, count: 9, <<: *daily }
  notes: |
    Spell resistance 18. Climbs 20 ft. CMD 33 against a trip. Magic cannot put it to sleep, and it has Blind-Fight and Combat Casting. A drow from the waist up, and a spider below. Its weapons are masterwork.
    It always senses good, law and magic. Once a day each, at caster level 9, it casts Clairaudience/Clairvoyance, Deeper Darkness and Levitate. It also knows Ray of Enfeeblement and Silent Image (first level, DC 14), Bleed and Ghost Sound.

- name: Aboleth
  is: huge aberration
  challenge: 7
  hd: 8d8
  scores: [20, 12, 22, 15, 17, 17]
  speed: 10
  baseAttack: 6
  baseSaves: { fortitude: 2, reflex: 2, will: 6 }
  naturalArmour: 11
  darkvision: 60
  casterLevel: 16
  ranks: { bluff: 8, intimidate: 8, knowledge-history: 8, perception: 8, spellcraft: 8, swim: 8, athletics: 8 }
  proficient: [intimidate, knowledge-history, perception, spellcraft, swim]
  attacks:
    - name: Tentacle
      damage: [1d6 bludgeoning]
      attackBonus: 1
      rider: { harmful: true, livingOnly: true, save: fortitude, dc: 20, lasts: permanent, modifiers: [[score, con, -4]] }
      description: "A DC 20 Fortitude save, or the victim's flesh turns to clear slime within 1d4 rounds: −4 Constitution, and 1d12 damage for every 10 minutes that it is dry. Remove Disease undoes it."
  features:
    - { name: Full Attack, routine: [Tentacle, Tentacle, Tentacle, Tentacle] }
    - { name: Mucus Cloud, action: { casting: free, aim: area, harmful: true, save: fortitude, dc: 20, lasts: hour, count: 3 }, description: "Under water, use this each round on those beside it: a DC 20 Fortitude save, or they breathe only water for 3 hours." }
    - Improved Initiative
    - Iron Will
    - Lightning Reflexes
    - { name: Skill Bonuses, modifiers: [[bonus, swim, 8], [bonus, athletics, 8]] }
  spells:
    - name: Dominate Monster
      level: 9
      school: Enchantment
      range: 65 ft
      source: innate
      uses: { max: 3 }
      casting: round
      harmful: true
      save: will
      lasts: day
      description: "Any one creature makes a DC 22 Will save or obeys its thoughts for 16 days. An order against its nature earns a new save at +2, and one to destroy itself is ignored."
  notes: |
    Swims 60 ft. Cannot be tripped. An ancient mind in a black lake, met through its thralls and illusions long before it is seen.
    At will, at caster level 16: Hypnotic Pattern (DC 15), Illusory Wall (DC 17), Mirage Arcana and Persistent Image (DC 18), Programmed Image and Veil (DC 19), and Project Image (DC 20).
