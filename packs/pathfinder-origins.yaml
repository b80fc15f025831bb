# Ancestries' names and figures from the Pathfinder RPG Core Rulebook and Bestiary: Open Game Content. See NOTICE.md.
- name: Human
  description: "Short-lived, restless and found everywhere. +2 to any one score, an extra feat, and an extra skill rank each level. You speak Common."
  grants:
    - { score: [], pick: 1, amount: 2 }
    - { feature: [Skilled] }
    - { feat: [], pick: 1 }
- name: Dwarf
  description: "Delvers who shrug off poison and spells. +2 Constitution, +2 Wisdom, −2 Charisma. You speak Common and Dwarven, and dwarven weapons are martial for you."
  speed: 20
  darkvision: 60
  grants:
    - { score: [con, wis], amount: 2 }
    - { score: [cha], amount: -2 }
    - { feature: [Hardy, Slow and Steady, Stability, Stonecunning, Defensive Training, Hatred, Greed] }
    - { training: [Battleaxe, Heavy Pick, Warhammer] }
    - { training: [Dwarven Urgrosh, Dwarven Waraxe], needs: martial }
- name: Elf
  description: "Long-lived, sharp-eyed and at home with magic. +2 Dexterity, +2 Intelligence, −2 Constitution. You speak Common and Elven, and elven weapons are martial for you."
  grants:
    - { score: [dex, int], amount: 2 }
    - { score: [con], amount: -2 }
    - { feature: [Low-Light Vision, Keen Senses, Elven Immunities, Elven Magic] }
    - { training: [Longbow, Composite Longbow, Shortbow, Composite Shortbow, Longsword, Rapier] }
    - { training: [Elven Curve Blade], needs: martial }
- name: Gnome
  description: "Small, curious and full of little illusions. +2 Constitution, +2 Charisma, −2 Strength. You speak Common, Gnome and Sylvan, and gnome weapons are martial for you. Lower your weapons' dice a step for your size."
  size: small
  speed: 20
  grants:
    - { score: [con, cha], amount: 2 }
    - { score: [str], amount: -2 }
    - { feature: [Low-Light Vision, Keen Senses, Gnome Magic, Illusion Resistance, Defensive Training, Hatred, Obsessive] }
    - { training: [Gnome Hooked Hammer], needs: martial }
- name: Half-Elf
  description: "A child of two peoples, who counts as both. +2 to any one score, and Skill Focus. You speak Common and Elven."
  grants:
    - { score: [], pick: 1, amount: 2 }
    - { feature: [Low-Light Vision, Keen Senses, Elven Immunities, Multitalented] }
    - { feat: [Skill Focus (Perception), Skill Focus (Stealth), Skill Focus], pick: 1 }
- name: Half-Orc
  description: "Hard to put down, and counted as both human and orc. +2 to any one score. You speak Common and Orc, and orc weapons are martial for you."
  darkvision: 60
  grants:
    - { score: [], pick: 1, amount: 2 }
    - { feature: [Intimidating, Orc Ferocity] }
    - { training: [Greataxe, Falchion] }
    - { training: [Orc Double Axe], needs: martial }
- name: Halfling
  description: "Small, lucky and hard to scare. +2 Dexterity, +2 Charisma, −2 Strength. You speak Common and Halfling, and halfling weapons are martial for you. Lower your weapons' dice a step for your size."
  size: small
  speed: 20
  grants:
    - { score: [dex, cha], amount: 2 }
    - { score: [str], amount: -2 }
    - { feature: [Halfling Luck, Fearless, Keen Senses, Sure-Footed] }
    - { training: [Sling] }
    - { training: [Halfling Sling Staff], needs: martial }
- name: Drow
  description: "Elves of the lightless cities, from whom spells slide off. +2 Dexterity, +2 Charisma, −2 Constitution. You speak Elven and Undercommon."
  darkvision: 120
  grants:
    - { score: [dex, cha], amount: 2 }
    - { score: [con], amount: -2 }
    - { feature: [Keen Senses, Elven Immunities, Drow Magic, Poison Use, Light Blindness] }
    - { spell: [Darkness, Faerie Fire] }
    - { training: [Hand Crossbow, Rapier, Short Sword] }
- name: Duergar
  description: "Grey dwarves of the deep forges, who can grow or vanish. +2 Constitution, +2 Wisdom, −4 Charisma. You speak Common, Dwarven and Undercommon."
  speed: 20
  darkvision: 120
  grants:
    - { score: [con, wis], amount: 2 }
    - { score: [cha], amount: -4 }
    - { feature: [Duergar Immunities, Duergar Enlargement, Duergar Invisibility, Slow and Steady, Stability, Light Sensitivity] }
- name: Svirfneblin
  description: "Deep gnomes, who last by not being found. They are stronger than the other ancestries, so ask your GM. +2 Dexterity, +2 Wisdom, −2 Strength, −4 Charisma. You speak Gnome and Undercommon. Lower your weapons' dice a step for your size."
  size: small
  speed: 20
  darkvision: 120
  grants:
    - { score: [dex, wis], amount: 2 }
    - { score: [str], amount: -2 }
    - { score: [cha], amount: -4 }
    - { feature: [Svirfneblin Defenses, Svirfneblin Skills, Svirfneblin Magic, Low-Light Vision, Stonecunning, Hatred] }
    - { spell: [Blindness/Deafness, Blur] }

# The backgrounds are Hardtack's own.
- name: Tunnel Foundling
  kind: background
  description: "You were found far from any lamp, alive, and nobody knows on what. Survival is a class skill. You still have the blanket."
  grants: [{ skill: [survival] }, { gear: [Blanket] }]
- name: Runaway Thrall
  kind: background
  description: "You were sold before you could talk, and walked out on quiet feet. Stealth is a class skill. You kept the irons."
  grants: [{ skill: [stealth] }, { gear: [Manacles] }]
- name: Market Rat
  kind: background
  description: "You grew up under the stalls of a cavern bazaar, on what fell and what could be made to. Sleight of Hand is a class skill, and you have 10 gp that were somebody's."
  grants: [{ skill: [sleight-of-hand] }, { gold: 10 }]
- name: Cave-In Survivor
  kind: background
  description: "The roof took your family's mine with your family in it, and you have listened to rock ever since. Knowledge (dungeoneering) is a class skill. The lantern was your mother's."
  grants: [{ skill: [knowledge-dungeoneering] }, { gear: [Hooded Lantern + Lamp Oil] }]
- name: Matron's Helper
  kind: background
  description: "Nobody came for you, so you stayed and nursed the smaller ones. Heal is a class skill. The orphanage sent you off with its spare kit."
  grants: [{ skill: [heal] }, { gear: [Healer's Kit] }]
