# Names and figures from the SRD 5.1 (CC-BY-4.0). See NOTICE.md. A choice's first name is its default.
- name: Barbarian
  description: A warrior who fights on fury and shrugs off wounds that would fell anyone else. Trained in light and medium armour and shields, or only shields as a later class.
  hitDie: 12
  ability: cha
  entry: str
  grants:
    - { skill: [str-save, con-save], first: true }
    - { skill: [athletics, perception, survival, intimidation, nature, animal-handling], pick: 2, first: true }
    - { training: [simple, martial] }
    - { gear: [Greataxe, any martial melee], pick: 1, first: true }
    - { gear: [Handaxe x2, any simple melee, any simple ranged], pick: 1, first: true }
    - { gear: [Explorer's Pack, Rations x10, Javelin x4], first: true }
    - { feature: [Rage, Unarmored Defense (Barbarian)] }
    - { level: 2, feature: [Reckless Attack, Danger Sense] }
    - { level: 3, feature: [Path of the Berserker], pick: 1 }
    - { level: 3, feature: [Frenzy], needs: Path of the Berserker }
    - { level: 4, score: [], pick: 2 }
    - { level: 5, feature: [Extra Attack, Fast Movement] }
    - { level: 6, feature: [Mindless Rage], needs: Path of the Berserker }
    - { level: 7, feature: [Feral Instinct] }
    - { level: 8, score: [], pick: 2 }
    - { level: 9, feature: [Brutal Critical] }
    - { level: 10, feature: [Intimidating Presence], needs: Path of the Berserker }
    - { level: 11, feature: [Relentless Rage] }
    - { level: 12, score: [], pick: 2 }
    - { level: 14, feature: [Retaliation], needs: Path of the Berserker }
    - { level: 15, feature: [Persistent Rage] }
    - { level: 16, score: [], pick: 2 }
    - { level: 18, feature: [Indomitable Might] }
    - { level: 19, score: [], pick: 2 }
    - { level: 20, feature: [Primal Champion] }

- name: Bard
  description: A performer with a little of every skill, whose words hearten friends and work magic. Trained in light armour and three instruments, or one instrument as a later class.
  hitDie: 8
  spellTable: full
  rituals: prepared
  ability: cha
  entry: cha
  grants:
    - { skill: [dex-save, cha-save], first: true }
    - { skill: &anySkill [persuasion, performance, deception, perception, stealth, insight, athletics, acrobatics, investigation, survival, arcana, history, intimidation, medicine, nature, religion, sleight-of-hand, animal-handling], pick: 2, first: true }
    - { skill: *anySkill, pick: 1 }
    - { training: [simple, Hand Crossbow, Longsword, Rapier, Shortsword], first: true }
    - { gear: [Rapier, Longsword, any simple melee, any simple ranged], pick: 1, first: true }
    - { gear: [Gambeson, Leather], pick: 1, first: true }
    - { gear: [Entertainer's Pack + Rations x5, Diplomat's Pack], pick: 1, first: true }
    - { gear: [Lute, Flute, Lyre, Viol, Drum, Horn, Bagpipes, Dulcimer, Pan Flute, Shawm], pick: 1, first: true }
    - { gear: [Dagger], first: true }
    - { feature: [Spellcasting (Bard), Bardic Inspiration] }
    - { cantrip: [], pick: 2 }
    - { spell: [], pick: 4 }
    - { level: 2, feature: [Jack of All Trades, Song of Rest] }
    - { level: 2, spell: [], pick: 1 }
    - { level: 3, feature: [College of Lore], pick: 1 }
    - { level: 3, feature: [Cutting Words], needs: College of Lore }
    - { level: 3, skill: *anySkill, pick: 3, needs: College of Lore }
    - { level: 3, expertise: [], pick: 2 }
    - { level: 3, spell: [], pick: 1 }
    - { level: 4, score: [], pick: 2 }
    - { level: 4, cantrip: [], pick: 1 }
    - { level: 4, spell: [], pick: 1 }
    - { level: 5, feature: [Font of Inspiration] }
    - { level: 5, spell: [], pick: 1 }
    - { level: 6, feature: [Countercharm] }
    - { level: 6, feature: [Additional Magical Secrets], needs: College of Lore }
    - { level: 6, spell: [], pick: 1 }
    - { level: 6, spell: [], pick: 2, needs: College of Lore }
    - { level: 7, spell: [], pick: 1 }
    - { level: 8, score: [], pick: 2 }
    - { level: 8, spell: [], pick: 1 }
    - { level: 9, spell: [], pick: 1 }
    - { level: 10, feature: [Magical Secrets] }
    - { level: 10, expertise: [], pick: 2 }
    - { level: 10, cantrip: [], pick: 1 }
    - { level: 10, spell: [], pick: 2 }
    - { level: 11, spell: [], pick: 1 }
    - { level: 12, score: [], pick: 2 }
    - { level: 13, spell: [], pick: 1 }
    - { level: 14, feature: [Peerless Skill], needs: College of Lore }
    - { level: 14, spell: [], pick: 2 }
    - { level: 15, spell: [], pick: 1 }
    - { level: 16, score: [], pick: 2 }
    - { level: 17, spell: [], pick: 1 }
    - { level: 18, spell: [], pick: 2 }
    - { level: 19, score: [], pick: 2 }
    - { level: 20, feature: [Superior Inspiration] }

- name: Cleric
  description: A god's armed servant, who heals, wards and drives off the dead. Trained in light and medium armour and shields.
  hitDie: 8
  spellTable: full
  rituals: prepared
  ability: wis
  prepares: level + mod
  entry: wis
  grants:
    - { skill: [wis-save, cha-save], first: true }
    - { skill: [insight, medicine, religion, persuasion, history], pick: 2, first: true }
    - { training: [simple], first: true }
    - { gear: [Mace, Warhammer], pick: 1, first: true }
    - { gear: [Lamellar, Scale Mail, Gambeson, Leather, Chain Mail], pick: 1, first: true }
    - { gear: [Light Crossbow + Crossbow Bolts, any simple melee, any simple ranged], pick: 1, first: true }
    - { gear: [Priest's Pack + Rations x2, Explorer's Pack + Rations x10], pick: 1, first: true }
    - { gear: [Amulet (Holy Symbol), Emblem (Holy Symbol), Reliquary (Holy Symbol)], pick: 1, first: true }
    - { gear: [Shield], first: true }
    - { feature: [Spellcasting (Cleric)] }
    - { feature: [Life Domain], pick: 1 }
    - { feature: [Disciple of Life], needs: Life Domain }
    - { spell: [Bless, Cure Wounds], needs: Life Domain }
    - { cantrip: [], pick: 3 }
    - { spell: [], pick: 4 }
    - { level: 2, feature: [Channel Divinity, Turn Undead] }
    - { level: 2, feature: [Preserve Life], needs: Life Domain }
    - { level: 2, spell: [], pick: 1 }
    - { level: 3, spell: [Lesser Restoration, Spiritual Weapon], needs: Life Domain }
    - { level: 3, spell: [], pick: 1 }
    - { level: 4, score: [], pick: 2 }
    - { level: 4, cantrip: [], pick: 1 }
    - { level: 4, spell: [], pick: 1 }
    - { level: 5, feature: [Destroy Undead] }
    - { level: 5, spell: [Beacon of Hope, Revivify], needs: Life Domain }
    - { level: 5, spell: [], pick: 1 }
    - { level: 6, feature: [Blessed Healer], needs: Life Domain }
    - { level: 6, spell: [], pick: 1 }
    - { level: 7, spell: [Death Ward, Guardian of Faith], needs: Life Domain }
    - { level: 7, spell: [], pick: 1 }
    - { level: 8, feature: [Divine Strike], needs: Life Domain }
    - { level: 8, score: [], pick: 2 }
    - { level: 8, spell: [], pick: 1 }
    - { level: 9, spell: [Mass Cure Wounds, Raise Dead], needs: Life Domain }
    - { level: 9, spell: [], pick: 1 }
    - { level: 10, feature: [Divine Intervention] }
    - { level: 10, cantrip: [], pick: 1 }
    - { level: 10, spell: [], pick: 1 }
    - { level: 11, spell: [], pick: 1 }
    - { level: 12, score: [], pick: 2 }
    - { level: 12, spell: [], pick: 1 }
    - { level: 13, spell: [], pick: 1 }
    - { level: 14, spell: [], pick: 1 }
    - { level: 15, spell: [], pick: 1 }
    - { level: 16, score: [], pick: 2 }
    - { level: 16, spell: [], pick: 1 }
    - { level: 17, feature: [Supreme Healing], needs: Life Domain }
    - { level: 17, spell: [], pick: 1 }
    - { level: 18, spell: [], pick: 1 }
    - { level: 19, score: [], pick: 2 }
    - { level: 19, spell: [], pick: 1 }
    - { level: 20, spell: [], pick: 1 }

- name: Druid
  description: A priest of the wild, who calls on weather and root and wears the shapes of beasts. Trained in light and medium armour and shields, though never of metal, and as a first class in the herbalism kit.
  hitDie: 8
  spellTable: full
  rituals: prepared
  ability: wis
  prepares: level + mod
  entry: wis
  grants:
    - { skill: [int-save, wis-save], first: true }
    - { skill: [perception, nature, survival, medicine, insight, animal-handling, arcana, religion], pick: 2, first: true }
    - { training: [Club, Dagger, Dart, Javelin, Mace, Quarterstaff, Scimitar, Sickle, Sling, Spear, Shortspear], first: true }
    - { gear: [Scimitar, any simple melee], pick: 1, first: true }
    - { gear: [Shield, any simple melee, any simple ranged], pick: 1, first: true }
    - { gear: [Gambeson, Leather], pick: 1, first: true }
    - { gear: [Sprig of Mistletoe (Druidic Focus), Totem (Druidic Focus), Wooden Staff (Druidic Focus), Yew Wand (Druidic Focus)], pick: 1, first: true }
    - { gear: [Explorer's Pack, Rations x10], first: true }
    - { feature: [Spellcasting (Druid), Druidic] }
    - { cantrip: [], pick: 2 }
    - { spell: [], pick: 4 }
    - { level: 2, feature: [Wild Shape] }
    - { level: 2, feature: [Circle of the Land], pick: 1 }
    - { level: 2, feature: [Natural Recovery], needs: Circle of the Land }
    - { level: 2, cantrip: [], pick: 1, needs: Circle of the Land }
    - { level: 2, spell: [], pick: 1 }
    - { level: 3, feature: [Circle Spells (Forest), Circle Spells (Arctic), Circle Spells (Coast), Circle Spells (Desert), Circle Spells (Grassland), Circle Spells (Mountain), Circle Spells (Swamp)], pick: 1, needs: Circle of the Land }
    - { level: 3, spell: [Barkskin, Spider Climb], needs: Circle Spells (Forest) }
    - { level: 3, spell: [Hold Person, Spike Growth], needs: Circle Spells (Arctic) }
    - { level: 3, spell: [Mirror Image, Misty Step], needs: Circle Spells (Coast) }
    - { level: 3, spell: [Blur, Silence], needs: Circle Spells (Desert) }
    - { level: 3, spell: [Invisibility, Pass Without Trace], needs: Circle Spells (Grassland) }
    - { level: 3, spell: [Spider Climb, Spike Growth], needs: Circle Spells (Mountain) }
    - { level: 3, spell: [Acid Arrow, Darkness], needs: Circle Spells (Swamp) }
    - { level: 3, spell: [], pick: 1 }
    - { level: 4, score: [], pick: 2 }
    - { level: 4, cantrip: [], pick: 1 }
    - { level: 4, spell: [], pick: 1 }
    - { level: 5, spell: [Call Lightning, Plant Growth], needs: Circle Spells (Forest) }
    - { level: 5, spell: [Sleet Storm, Slow], needs: Circle Spells (Arctic) }
    - { level: 5, spell: [Water Breathing, Water Walk], needs: Circle Spells (Coast) }
    - { level: 5, spell: [Create Food and Water, Protection From Energy], needs: Circle Spells (Desert) }
    - { level: 5, spell: [Daylight, Haste], needs: Circle Spells (Grassland) }
    - { level: 5, spell: [Lightning Bolt, Meld Into Stone], needs: Circle Spells (Mountain) }
    - { level: 5, spell: [Water Walk, Stinking Cloud], needs: Circle Spells (Swamp) }
    - { level: 5, spell: [], pick: 1 }
    - { level: 6, feature: [Land's Stride], needs: Circle of the Land }
    - { level: 6, spell: [], pick: 1 }
    - { level: 7, spell: [Divination, Freedom of Movement], needs: Circle Spells (Forest) }
    - { level: 7, spell: [Freedom of Movement, Ice Storm], needs: Circle Spells (Arctic) }
    - { level: 7, spell: [Control Water, Freedom of Movement], needs: Circle Spells (Coast) }
    - { level: 7, spell: [Blight, Hallucinatory Terrain], needs: Circle Spells (Desert) }
    - { level: 7, spell: [Divination, Freedom of Movement], needs: Circle Spells (Grassland) }
    - { level: 7, spell: [Stone Shape, Stoneskin], needs: Circle Spells (Mountain) }
    - { level: 7, spell: [Freedom of Movement, Locate Creature], needs: Circle Spells (Swamp) }
    - { level: 7, spell: [], pick: 1 }
    - { level: 8, score: [], pick: 2 }
    - { level: 8, spell: [], pick: 1 }
    - { level: 9, spell: [Commune With Nature, Tree Stride], needs: Circle Spells (Forest) }
    - { level: 9, spell: [Commune With Nature, Cone of Cold], needs: Circle Spells (Arctic) }
    - { level: 9, spell: [Conjure Elemental, Scrying], needs: Circle Spells (Coast) }
    - { level: 9, spell: [Insect Plague, Wall of Stone], needs: Circle Spells (Desert) }
    - { level: 9, spell: [Dream, Insect Plague], needs: Circle Spells (Grassland) }
    - { level: 9, spell: [Passwall, Wall of Stone], needs: Circle Spells (Mountain) }
    - { level: 9, spell: [Insect Plague, Scrying], needs: Circle Spells (Swamp) }
    - { level: 9, spell: [], pick: 1 }
    - { level: 10, feature: [Nature's Ward], needs: Circle of the Land }
    - { level: 10, cantrip: [], pick: 1 }
    - { level: 10, spell: [], pick: 1 }
    - { level: 11, spell: [], pick: 1 }
    - { level: 12, score: [], pick: 2 }
    - { level: 12, spell: [], pick: 1 }
    - { level: 13, spell: [], pick: 1 }
    - { level: 14, feature: [Nature's Sanctuary], needs: Circle of the Land }
    - { level: 14, spell: [], pick: 1 }
    - { level: 15, spell: [], pick: 1 }
    - { level: 16, score: [], pick: 2 }
    - { level: 16, spell: [], pick: 1 }
    - { level: 17, spell: [], pick: 1 }
    - { level: 18, feature: [Timeless Body (Druid), Beast Spells] }
    - { level: 18, spell: [], pick: 1 }
    - { level: 19, score: [], pick: 2 }
    - { level: 19, spell: [], pick: 1 }
    - { level: 20, feature: [Archdruid] }
    - { level: 20, spell: [], pick: 1 }

- name: Fighter
  description: A professional of arms, who strikes more often than anyone. Trained in shields and all armour, though not heavy armour as a later class.
  hitDie: 10
  ability: str
  entry: str or dex
  grants:
    - { skill: [str-save, con-save], first: true }
    - { skill: [athletics, perception, intimidation, survival, insight, acrobatics, history, animal-handling], pick: 2, first: true }
    - { training: [simple, martial] }
    - { gear: [Chain Mail, Gambeson + Longbow + Arrows, Leather + Longbow + Arrows], pick: 1, first: true }
    - { gear: [Bastard Sword, Longsword, any martial melee, any martial ranged], pick: 1, first: true }
    - { gear: [Shield, any martial melee, any martial ranged], pick: 1, first: true }
    - { gear: [Light Crossbow + Crossbow Bolts, Handaxe x2], pick: 1, first: true }
    - { gear: [Dungeoneer's Pack + Rations x10, Explorer's Pack + Rations x10], pick: 1, first: true }
    - { feature: &styles [Defense, Dueling, Archery, Great Weapon Fighting, Two-Weapon Fighting, Protection], pick: 1 }
    - { feature: [Second Wind] }
    - { level: 2, feature: [Action Surge] }
    - { level: 3, feature: [Champion], pick: 1 }
    - { level: 3, feature: [Improved Critical], needs: Champion }
    - { level: 4, score: [], pick: 2 }
    - { level: 5, feature: [Extra Attack (Fighter)] }
    - { level: 6, score: [], pick: 2 }
    - { level: 7, feature: [Remarkable Athlete], needs: Champion }
    - { level: 8, score: [], pick: 2 }
    - { level: 9, feature: [Indomitable] }
    - { level: 10, feature: *styles, pick: 1, needs: Champion }
    - { level: 12, score: [], pick: 2 }
    - { level: 14, score: [], pick: 2 }
    - { level: 15, feature: [Superior Critical], needs: Champion }
    - { level: 16, score: [], pick: 2 }
    - { level: 18, feature: [Survivor], needs: Champion }
    - { level: 19, score: [], pick: 2 }

- name: Monk
  description: An ascetic, quick and unarmoured, whose body is the weapon. Trained in no armour, and as a first class in one craft's tools or one instrument.
  hitDie: 8
  ability: wis
  entry: dex and wis
  grants:
    - { skill: [str-save, dex-save], first: true }
    - { skill: [acrobatics, stealth, insight, athletics, religion, history], pick: 2, first: true }
    - { training: [simple, Shortsword] }
    - { gear: [Shortsword, any simple melee, any simple ranged], pick: 1, first: true }
    - { gear: [Explorer's Pack + Rations x10, Dungeoneer's Pack + Rations x10], pick: 1, first: true }
    - { gear: [Dart x10], first: true }
    - { feature: [Unarmored Defense (Monk), Martial Arts] }
    - { level: 2, feature: [Ki, Flurry of Blows, Patient Defense, Step of the Wind, Unarmored Movement] }
    - { level: 3, feature: [Deflect Missiles] }
    - { level: 3, feature: [Way of the Open Hand], pick: 1 }
    - { level: 3, feature: [Open Hand Technique], needs: Way of the Open Hand }
    - { level: 4, feature: [Slow Fall] }
    - { level: 4, score: [], pick: 2 }
    - { level: 5, feature: [Extra Attack, Stunning Strike] }
    - { level: 6, feature: [Ki-Empowered Strikes] }
    - { level: 6, feature: [Wholeness of Body], needs: Way of the Open Hand }
    - { level: 7, feature: [Evasion, Stillness of Mind] }
    - { level: 8, score: [], pick: 2 }
    - { level: 10, feature: [Purity of Body] }
    - { level: 11, feature: [Tranquility], needs: Way of the Open Hand }
    - { level: 12, score: [], pick: 2 }
    - { level: 13, feature: [Tongue of the Sun and Moon] }
    - { level: 14, feature: [Diamond Soul] }
    - { level: 14, skill: [str-save, dex-save, con-save, int-save, wis-save, cha-save] }
    - { level: 15, feature: [Timeless Body (Monk)] }
    - { level: 16, score: [], pick: 2 }
    - { level: 17, feature: [Quivering Palm], needs: Way of the Open Hand }
    - { level: 18, feature: [Empty Body] }
    - { level: 19, score: [], pick: 2 }
    - { level: 20, feature: [Perfect Self] }

- name: Paladin
  description: A sworn warrior, whose oath heals friends and burns the wicked. Trained in shields and all armour, though not heavy armour as a later class.
  hitDie: 10
  spellTable: half
  ability: cha
  prepares: level/2 + mod
  entry: str and cha
  grants:
    - { skill: [wis-save, cha-save], first: true }
    - { skill: [athletics, persuasion, insight, intimidation, religion, medicine], pick: 2, first: true }
    - { training: [simple, martial] }
    - { gear: [Bastard Sword, Longsword, any martial melee, any martial ranged], pick: 1, first: true }
    - { gear: [Shield, any martial melee, any martial ranged], pick: 1, first: true }
    - { gear: [Javelin x5, any simple melee], pick: 1, first: true }
    - { gear: [Explorer's Pack + Rations x10, Priest's Pack + Rations x2], pick: 1, first: true }
    - { gear: [Amulet (Holy Symbol), Emblem (Holy Symbol), Reliquary (Holy Symbol)], pick: 1, first: true }
    - { gear: [Chain Mail], first: true }
    - { feature: [Divine Sense, Lay on Hands] }
    - { level: 2, feature: [Spellcasting (Paladin), Divine Smite] }
    - { level: 2, feature: [Defense, Dueling, Great Weapon Fighting, Protection], pick: 1 }
    - { level: 2, spell: [], pick: 3 }
    - { level: 3, feature: [Divine Health, Channel Divinity (Paladin)] }
    - { level: 3, feature: [Oath of Devotion], pick: 1 }
    - { level: 3, feature: [Sacred Weapon, Turn the Unholy], needs: Oath of Devotion }
    - { level: 3, spell: [Protection from Evil and Good, Sanctuary], needs: Oath of Devotion }
    - { level: 4, score: [], pick: 2 }
    - { level: 4, spell: [], pick: 1 }
    - { level: 5, feature: [Extra Attack] }
    - { level: 5, spell: [Lesser Restoration, Zone of Truth], needs: Oath of Devotion }
    - { level: 6, feature: [Aura of Protection] }
    - { level: 6, spell: [], pick: 1 }
    - { level: 7, feature: [Aura of Devotion], needs: Oath of Devotion }
    - { level: 8, score: [], pick: 2 }
    - { level: 8, spell: [], pick: 1 }
    - { level: 9, spell: [Beacon of Hope, Dispel Magic], needs: Oath of Devotion }
    - { level: 10, feature: [Aura of Courage] }
    - { level: 10, spell: [], pick: 1 }
    - { level: 11, feature: [Improved Divine Smite] }
    - { level: 12, score: [], pick: 2 }
    - { level: 12, spell: [], pick: 1 }
    - { level: 13, spell: [Freedom of Movement, Guardian of Faith], needs: Oath of Devotion }
    - { level: 14, feature: [Cleansing Touch] }
    - { level: 14, spell: [], pick: 1 }
    - { level: 15, feature: [Purity of Spirit], needs: Oath of Devotion }
    - { level: 16, score: [], pick: 2 }
    - { level: 16, spell: [], pick: 1 }
    - { level: 17, spell: [Commune, Flame Strike], needs: Oath of Devotion }
    - { level: 18, spell: [], pick: 1 }
    - { level: 19, score: [], pick: 2 }
    - { level: 20, feature: [Holy Nimbus], needs: Oath of Devotion }
    - { level: 20, spell: [], pick: 1 }

- name: Ranger
  description: A tracker and hunter of the borderlands, with a little woodland magic. Trained in light and medium armour and shields.
  hitDie: 10
  spellTable: half
  ability: wis
  entry: dex and wis
  grants:
    - { skill: [str-save, dex-save], first: true }
    - { skill: &rangerSkills [perception, survival, stealth, nature, athletics, insight, investigation, animal-handling], pick: 2, first: true }
    - { skill: *rangerSkills, pick: 1 }
    - { training: [simple, martial] }
    - { gear: [Lamellar, Scale Mail, Gambeson, Leather], pick: 1, first: true }
    - { gear: [Shortsword, any simple melee], pick: 1, first: true }
    - { gear: [Shortsword, any simple melee], pick: 1, first: true }
    - { gear: [Explorer's Pack + Rations x10, Dungeoneer's Pack + Rations x10], pick: 1, first: true }
    - { gear: [Longbow, Arrows], first: true }
    - { feature: [Favored Enemy, Natural Explorer] }
    - { level: 2, feature: [Spellcasting (Ranger)] }
    - { level: 2, feature: [Archery, Defense, Dueling, Two-Weapon Fighting], pick: 1 }
    - { level: 2, spell: [], pick: 2 }
    - { level: 3, feature: [Primeval Awareness] }
    - { level: 3, feature: [Hunter], pick: 1 }
    - { level: 3, feature: [Colossus Slayer, Horde Breaker, Giant Killer], pick: 1, needs: Hunter }
    - { level: 3, spell: [], pick: 1 }
    - { level: 4, score: [], pick: 2 }
    - { level: 5, feature: [Extra Attack] }
    - { level: 5, spell: [], pick: 1 }
    - { level: 7, feature: [Steel Will, Multiattack Defense, Escape the Horde], pick: 1, needs: Hunter }
    - { level: 7, spell: [], pick: 1 }
    - { level: 8, feature: [Land's Stride] }
    - { level: 8, score: [], pick: 2 }
    - { level: 9, spell: [], pick: 1 }
    - { level: 10, feature: [Hide in Plain Sight] }
    - { level: 11, feature: [Volley, Whirlwind Attack], pick: 1, needs: Hunter }
    - { level: 11, spell: [], pick: 1 }
    - { level: 12, score: [], pick: 2 }
    - { level: 13, spell: [], pick: 1 }
    - { level: 14, feature: [Vanish] }
    - { level: 15, feature: [Evasion, Uncanny Dodge, Stand Against the Tide], pick: 1, needs: Hunter }
    - { level: 15, spell: [], pick: 1 }
    - { level: 16, score: [], pick: 2 }
    - { level: 17, spell: [], pick: 1 }
    - { level: 18, feature: [Feral Senses] }
    - { level: 19, score: [], pick: 2 }
    - { level: 19, spell: [], pick: 1 }
    - { level: 20, feature: [Foe Slayer] }

- name: Rogue
  description: An expert in stealth and locks, who wins a fight with one well-placed blow. Trained in light armour and thieves' tools, which may take the place of a skill as an expertise.
  hitDie: 8
  ability: dex
  entry: dex
  grants:
    - { skill: [dex-save, int-save], first: true }
    - { skill: &rogueSkills [stealth, perception, sleight-of-hand, acrobatics, deception, investigation, insight, persuasion, athletics, intimidation, performance], pick: 3, first: true }
    - { skill: *rogueSkills, pick: 1 }
    - { training: [simple, Hand Crossbow, Longsword, Rapier, Shortsword], first: true }
    - { gear: [Rapier, Shortsword], pick: 1, first: true }
    - { gear: [Shortbow + Arrows + Quiver, Shortsword], pick: 1, first: true }
    - { gear: [Gambeson, Leather], pick: 1, first: true }
    - { gear: [Burglar's Pack + Rations x5, Dungeoneer's Pack + Rations x10, Explorer's Pack + Rations x10], pick: 1, first: true }
    - { gear: [Dagger x2, Thieves' Tools], first: true }
    - { feature: [Sneak Attack, Thieves' Cant] }
    - { expertise: [], pick: 2 }
    - { level: 2, feature: [Cunning Action] }
    - { level: 3, feature: [Thief], pick: 1 }
    - { level: 3, feature: [Fast Hands, Second-Story Work], needs: Thief }
    - { level: 4, score: [], pick: 2 }
    - { level: 5, feature: [Uncanny Dodge] }
    - { level: 6, expertise: [], pick: 2 }
    - { level: 7, feature: [Evasion] }
    - { level: 8, score: [], pick: 2 }
    - { level: 9, feature: [Supreme Sneak], needs: Thief }
    - { level: 10, score: [], pick: 2 }
    - { level: 11, feature: [Reliable Talent] }
    - { level: 12, score: [], pick: 2 }
    - { level: 13, feature: [Use Magic Device], needs: Thief }
    - { level: 14, feature: [Blindsense] }
    - { level: 15, feature: [Slippery Mind] }
    - { level: 15, skill: [wis-save] }
    - { level: 16, score: [], pick: 2 }
    - { level: 17, feature: [Thief's Reflexes], needs: Thief }
    - { level: 18, feature: [Elusive] }
    - { level: 19, score: [], pick: 2 }
    - { level: 20, feature: [Stroke of Luck] }

- name: Sorcerer
  description: A born caster, who knows few spells but bends them at will. Trained in no armour.
  hitDie: 6
  spellTable: full
  ability: cha
  arcane: true
  entry: cha
  grants:
    - { skill: [con-save, cha-save], first: true }
    - { skill: [persuasion, arcana, deception, insight, intimidation, religion], pick: 2, first: true }
    - { training: [Dagger, Dart, Sling, Quarterstaff, Light Crossbow], first: true }
    - { gear: [Light Crossbow + Crossbow Bolts, any simple melee, any simple ranged], pick: 1, first: true }
    - { gear: [Component Pouch, Crystal (Arcane Focus), Orb (Arcane Focus), Rod (Arcane Focus), Staff (Arcane Focus), Wand (Arcane Focus)], pick: 1, first: true }
    - { gear: [Explorer's Pack + Rations x10, Dungeoneer's Pack + Rations x10], pick: 1, first: true }
    - { gear: [Dagger x2], first: true }
    - { feature: [Spellcasting (Sorcerer)] }
    - { feature: [Draconic Bloodline], pick: 1 }
    - { feature: [Draconic Resilience], needs: Draconic Bloodline }
    - { feature: [Dragon Ancestor (Fire), Dragon Ancestor (Cold), Dragon Ancestor (Lightning), Dragon Ancestor (Acid), Dragon Ancestor (Poison)], pick: 1, needs: Draconic Bloodline }
    - { cantrip: [], pick: 4 }
    - { spell: [], pick: 2 }
    - { level: 2, feature: [Sorcery Points, Flexible Casting] }
    - { level: 2, spell: [], pick: 1 }
    - { level: 3, feature: &metamagic [Twinned Spell, Quickened Spell, Empowered Spell, Subtle Spell, Careful Spell, Heightened Spell, Distant Spell, Extended Spell], pick: 2 }
    - { level: 3, spell: [], pick: 1 }
    - { level: 4, score: [], pick: 2 }
    - { level: 4, cantrip: [], pick: 1 }
    - { level: 4, spell: [], pick: 1 }
    - { level: 5, spell: [], pick: 1 }
    - { level: 6, feature: [Elemental Affinity], needs: Draconic Bloodline }
    - { level: 6, spell: [], pick: 1 }
    - { level: 7, spell: [], pick: 1 }
    - { level: 8, score: [], pick: 2 }
    - { level: 8, spell: [], pick: 1 }
    - { level: 9, spell: [], pick: 1 }
    - { level: 10, feature: *metamagic, pick: 1 }
    - { level: 10, cantrip: [], pick: 1 }
    - { level: 10, spell: [], pick: 1 }
    - { level: 11, spell: [], pick: 1 }
    - { level: 12, score: [], pick: 2 }
    - { level: 13, spell: [], pick: 1 }
    - { level: 14, feature: [Dragon Wings], needs: Draconic Bloodline }
    - { level: 15, spell: [], pick: 1 }
    - { level: 16, score: [], pick: 2 }
    - { level: 17, feature: *metamagic, pick: 1 }
    - { level: 17, spell: [], pick: 1 }
    - { level: 18, feature: [Draconic Presence], needs: Draconic Bloodline }
    - { level: 19, score: [], pick: 2 }
    - { level: 20, feature: [Sorcerous Restoration] }

- name: Warlock
  description: A caster by bargain, with few slots that return quickly and strange gifts besides. Trained in light armour.
  hitDie: 8
  spellTable: pact
  ability: cha
  arcane: true
  entry: cha
  grants:
    - { skill: [wis-save, cha-save], first: true }
    - { skill: [deception, arcana, intimidation, investigation, history, religion, nature], pick: 2, first: true }
    - { training: [simple] }
    - { gear: [Light Crossbow + Crossbow Bolts, any simple melee, any simple ranged], pick: 1, first: true }
    - { gear: [Quarterstaff, any simple melee, any simple ranged], pick: 1, first: true }
    - { gear: [Gambeson, Leather], pick: 1, first: true }
    - { gear: [Component Pouch, Crystal (Arcane Focus), Orb (Arcane Focus), Rod (Arcane Focus), Staff (Arcane Focus), Wand (Arcane Focus)], pick: 1, first: true }
    - { gear: [Dungeoneer's Pack + Rations x10, Scholar's Pack], pick: 1, first: true }
    - { gear: [Dagger x2], first: true }
    - { feature: [Pact Magic] }
    - { feature: [The Fiend], pick: 1 }
    - { feature: [Dark One's Blessing], needs: The Fiend }
    - { cantrip: [], pick: 2 }
    - { spell: [], pick: 2 }
    - { level: 2, feature: [Agonizing Blast, Devil's Sight, Fiendish Vigor, Repelling Blast, Armor of Shadows, Mask of Many Faces, Eldritch Sight, Misty Visions, Beguiling Influence, Eldritch Spear, Beast Speech, Eyes of the Rune Keeper, Gaze of Two Minds, Thief of Five Fates], pick: 2 }
    - { level: 2, skill: [deception, persuasion], needs: Beguiling Influence }
    - { level: 2, spell: [], pick: 1 }
    - { level: 3, feature: [Pact of the Tome, Pact of the Blade, Pact of the Chain], pick: 1 }
    - { level: 3, cantrip: [Guidance, Shillelagh, Sacred Flame, Vicious Mockery, Spare the Dying, Eldritch Blast, Fire Bolt, Mage Hand, Minor Illusion, Light, Prestidigitation, Ray of Frost, Shocking Grasp, Chill Touch, Acid Splash, Poison Spray, Message, Mending, Dancing Lights, True Strike, Produce Flame, Resistance, Thaumaturgy, Druidcraft], pick: 3, needs: Pact of the Tome }
    - { level: 3, spell: [Find Familiar], needs: Pact of the Chain }
    - { level: 3, spell: [], pick: 1 }
    - { level: 4, score: [], pick: 2 }
    - { level: 4, cantrip: [], pick: 1 }
    - { level: 4, spell: [], pick: 1 }
    - { level: 5, feature: [Agonizing Blast, Devil's Sight, Fiendish Vigor, Repelling Blast, Armor of Shadows, Mask of Many Faces, Eldritch Sight, Misty Visions, Beguiling Influence, Eldritch Spear, Beast Speech, Eyes of the Rune Keeper, Gaze of Two Minds, Thief of Five Fates, One with Shadows, Mire the Mind, Sign of Ill Omen, Thirsting Blade, Book of Ancient Secrets, Voice of the Chain Master], pick: 1 }
    - { level: 5, spell: [], pick: 1 }
    - { level: 6, feature: [Dark One's Own Luck], needs: The Fiend }
    - { level: 6, spell: [], pick: 1 }
    - { level: 7, feature: [Agonizing Blast, Devil's Sight, Fiendish Vigor, Repelling Blast, Armor of Shadows, Mask of Many Faces, Eldritch Sight, Misty Visions, Beguiling Influence, Eldritch Spear, Beast Speech, Eyes of the Rune Keeper, Gaze of Two Minds, Thief of Five Fates, One with Shadows, Mire the Mind, Sign of Ill Omen, Sculptor of Flesh, Dreadful Word, Bewitching Whispers, Thirsting Blade, Book of Ancient Secrets, Voice of the Chain Master], pick: 1 }
    - { level: 7, spell: [], pick: 1 }
    - { level: 8, score: [], pick: 2 }
    - { level: 8, spell: [], pick: 1 }
    - { level: 9, feature: [Agonizing Blast, Devil's Sight, Fiendish Vigor, Repelling Blast, Armor of Shadows, Mask of Many Faces, Eldritch Sight, Misty Visions, Beguiling Influence, Eldritch Spear, Beast Speech, Eyes of the Rune Keeper, Gaze of Two Minds, Thief of Five Fates, One with Shadows, Mire the Mind, Sign of Ill Omen, Sculptor of Flesh, Dreadful Word, Bewitching Whispers, Ascendant Step, Whispers of the Grave, Minions of Chaos, Otherworldly Leap, Thirsting Blade, Book of Ancient Secrets, Voice of the Chain Master], pick: 1 }
    - { level: 9, spell: [], pick: 1 }
    - { level: 10, feature: [Fiendish Resilience], needs: The Fiend }
    - { level: 10, cantrip: [], pick: 1 }
    - { level: 11, feature: [Mystic Arcanum] }
    - { level: 11, spell: [], pick: 1 }
    - { level: 11, spell: [Mass Suggestion, Circle of Death, Eyebite, True Seeing, Conjure Fey, Create Undead, Flesh to Stone], pick: 1, needs: Mystic Arcanum }
    - { level: 12, feature: [Agonizing Blast, Devil's Sight, Fiendish Vigor, Repelling Blast, Armor of Shadows, Mask of Many Faces, Eldritch Sight, Misty Visions, Beguiling Influence, Eldritch Spear, Beast Speech, Eyes of the Rune Keeper, Gaze of Two Minds, Thief of Five Fates, One with Shadows, Mire the Mind, Sign of Ill Omen, Sculptor of Flesh, Dreadful Word, Bewitching Whispers, Ascendant Step, Whispers of the Grave, Minions of Chaos, Otherworldly Leap, Thirsting Blade, Book of Ancient Secrets, Voice of the Chain Master, Lifedrinker], pick: 1 }
    - { level: 12, score: [], pick: 2 }
    - { level: 13, spell: [], pick: 1 }
    - { level: 13, spell: [Finger of Death, Forcecage, Plane Shift, Etherealness], pick: 1, needs: Mystic Arcanum }
    - { level: 14, feature: [Hurl Through Hell], needs: The Fiend }
    - { level: 15, feature: &invocations [Agonizing Blast, Devil's Sight, Fiendish Vigor, Repelling Blast, Armor of Shadows, Mask of Many Faces, Eldritch Sight, Misty Visions, Beguiling Influence, Eldritch Spear, Beast Speech, Eyes of the Rune Keeper, Gaze of Two Minds, Thief of Five Fates, One with Shadows, Mire the Mind, Sign of Ill Omen, Sculptor of Flesh, Dreadful Word, Bewitching Whispers, Ascendant Step, Whispers of the Grave, Minions of Chaos, Otherworldly Leap, Witch Sight, Visions of Distant Realms, Master of Myriad Forms, Thirsting Blade, Book of Ancient Secrets, Voice of the Chain Master, Lifedrinker, Chains of Carceri], pick: 1 }
    - { level: 15, spell: [], pick: 1 }
    - { level: 15, spell: [Dominate Monster, Power Word Stun, Feeblemind, Glibness, Demiplane], pick: 1, needs: Mystic Arcanum }
    - { level: 16, score: [], pick: 2 }
    - { level: 17, spell: [], pick: 1 }
    - { level: 17, spell: [Foresight, Power Word Kill, True Polymorph, Imprisonment, Astral Projection], pick: 1, needs: Mystic Arcanum }
    - { level: 18, feature: *invocations, pick: 1 }
    - { level: 19, score: [], pick: 2 }
    - { level: 19, spell: [], pick: 1 }
    - { level: 20, feature: [Eldritch Master] }

- name: Wizard
  description: A scholar of magic, frail in body, whose book can hold a spell for anything. Trained in no armour.
  hitDie: 6
  spellTable: full
  rituals: any
  ability: int
  arcane: true
  prepares: level + mod
  entry: int
  grants:
    - { skill: [int-save, wis-save], first: true }
    - { skill: [arcana, investigation, history, insight, religion, medicine], pick: 2, first: true }
    - { training: [Dagger, Dart, Sling, Quarterstaff, Light Crossbow], first: true }
    - { gear: [Dagger, Quarterstaff], pick: 1, first: true }
    - { gear: [Component Pouch, Crystal (Arcane Focus), Orb (Arcane Focus), Rod (Arcane Focus), Staff (Arcane Focus), Wand (Arcane Focus)], pick: 1, first: true }
    - { gear: [Explorer's Pack + Rations x10, Scholar's Pack], pick: 1, first: true }
    - { gear: [Spellbook], first: true }
    - { feature: [Spellcasting (Wizard), Arcane Recovery] }
    - { cantrip: [], pick: 3 }
    - { spell: [], pick: 6 }
    - { level: 2, feature: [School of Evocation], pick: 1 }
    - { level: 2, feature: [Evocation Savant, Sculpt Spells], needs: School of Evocation }
    - { level: 2, spell: [], pick: 2 }
    - { level: 3, spell: [], pick: 2 }
    - { level: 4, score: [], pick: 2 }
    - { level: 4, cantrip: [], pick: 1 }
    - { level: 4, spell: [], pick: 2 }
    - { level: 5, spell: [], pick: 2 }
    - { level: 6, feature: [Potent Cantrip], needs: School of Evocation }
    - { level: 6, spell: [], pick: 2 }
    - { level: 7, spell: [], pick: 2 }
    - { level: 8, score: [], pick: 2 }
    - { level: 8, spell: [], pick: 2 }
    - { level: 9, spell: [], pick: 2 }
    - { level: 10, feature: [Empowered Evocation], needs: School of Evocation }
    - { level: 10, cantrip: [], pick: 1 }
    - { level: 10, spell: [], pick: 2 }
    - { level: 11, spell: [], pick: 2 }
    - { level: 12, score: [], pick: 2 }
    - { level: 12, spell: [], pick: 2 }
    - { level: 13, spell: [], pick: 2 }
    - { level: 14, feature: [Overchannel], needs: School of Evocation }
    - { level: 14, spell: [], pick: 2 }
    - { level: 15, spell: [], pick: 2 }
    - { level: 16, score: [], pick: 2 }
    - { level: 16, spell: [], pick: 2 }
    - { level: 17, spell: [], pick: 2 }
    - { level: 18, feature: [Spell Mastery] }
    - { level: 18, spell: [], pick: 2 }
    - { level: 19, score: [], pick: 2 }
    - { level: 19, spell: [], pick: 2 }
    - { level: 20, feature: [Signature Spells] }
    - { level: 20, spell: [], pick: 2 }
