# Names and figures from the SRD 5.1 (CC-BY-4.0). See NOTICE.md. The backgrounds after Acolyte are Hardtack's own.
- name: Human
  description: Short-lived, restless and found everywhere. You speak Common and one other language.
  grants:
    - { score: [str, dex, con, int, wis, cha] }

- name: Hill Dwarf
  description: Stout, stubborn and slow to tire. You speak Common and Dwarvish, and know the tools of a smith, a brewer or a mason.
  speed: 25
  darkvision: 60
  grants:
    - { score: [con], amount: 2 }
    - { score: [wis] }
    - { feature: [Dwarven Resilience, Dwarven Stride, Stonecunning, Dwarven Toughness] }
    - { training: [Battleaxe, Handaxe, Light Hammer, Warhammer] }

- name: High Elf
  description: Long-lived and keen-eyed, raised to the sword, the bow and one wizard's cantrip, which goes by Intelligence. You speak Common, Elvish and one other language.
  ability: int
  darkvision: 60
  grants:
    - { score: [dex], amount: 2 }
    - { score: [int] }
    - { feature: [Fey Ancestry, Trance] }
    - { skill: [perception] }
    - { training: [Longsword, Shortsword, Longbow, Shortbow] }
    - { cantrip: [Fire Bolt, Mage Hand, Minor Illusion, Light, Prestidigitation, Ray of Frost, Shocking Grasp, Chill Touch, Acid Splash, Poison Spray, Message, Mending, Dancing Lights, True Strike], pick: 1 }

- name: Lightfoot Halfling
  description: Small, sociable and easily overlooked, with more luck than is fair. You speak Common and Halfling.
  size: small
  speed: 25
  grants:
    - { score: [dex], amount: 2 }
    - { score: [cha] }
    - { feature: [Lucky, Brave, Halfling Nimbleness, Naturally Stealthy] }

- name: Dragonborn
  description: Tall and scaled, with a dragon's breath and its pride. You speak Common and Draconic.
  grants:
    - { score: [str], amount: 2 }
    - { score: [cha] }
    - { feature: [Draconic Ancestry (Red), Draconic Ancestry (Gold), Draconic Ancestry (Brass), Draconic Ancestry (White), Draconic Ancestry (Silver), Draconic Ancestry (Blue), Draconic Ancestry (Bronze), Draconic Ancestry (Black), Draconic Ancestry (Copper), Draconic Ancestry (Green)], pick: 1 }

- name: Rock Gnome
  description: Small and curious, clever with mechanisms and hard to bewitch. You speak Common and Gnomish.
  size: small
  speed: 25
  darkvision: 60
  grants:
    - { score: [int], amount: 2 }
    - { score: [con] }
    - { feature: [Gnome Cunning, Artificer's Lore, Tinker] }

- name: Half-Elf
  description: A child of two peoples, at ease with both and at home with neither. You speak Common, Elvish and one other language.
  darkvision: 60
  grants:
    - { score: [cha], amount: 2 }
    - { score: [con, dex, wis, str, int], pick: 2 }
    - { skill: &anySkill [perception, persuasion, stealth, insight, athletics, deception, acrobatics, investigation, survival, performance, arcana, history, intimidation, medicine, nature, religion, sleight-of-hand, animal-handling], pick: 2 }
    - { feature: [Fey Ancestry] }

- name: Half-Orc
  description: Big, scarred and very hard to put down. You speak Common and Orc.
  darkvision: 60
  grants:
    - { score: [str], amount: 2 }
    - { score: [con] }
    - { skill: [intimidation] }
    - { feature: [Relentless Endurance, Savage Attacks] }

- name: Tiefling
  description: Horned and mistrusted for a forebear's dealings with devils. You speak Common and Infernal.
  ability: cha
  darkvision: 60
  grants:
    - { score: [cha], amount: 2 }
    - { score: [int] }
    - { feature: [Hellish Resistance, Infernal Legacy] }
    - { cantrip: [Thaumaturgy] }
    - { level: 3, spell: [Hellish Rebuke], amount: 2 }
    - { level: 5, spell: [Darkness] }

- name: Acolyte
  description: You grew up sweeping a temple and learning its rites. You know two more languages.
  kind: background
  grants:
    - { skill: [insight, religion] }
    - { feature: [Shelter of the Faithful] }
    - { gear: [Amulet (Holy Symbol), Emblem (Holy Symbol), Reliquary (Holy Symbol)], pick: 1 }
    - { gear: [Prayer Book, Block of Incense x5, Vestments, Common Clothes, Pouch] }
    - { gold: 15 }

- name: Discharged Soldier
  description: The war ended, or your part in it did, with wages still owing. You know dice and how to drive a cart.
  kind: background
  grants:
    - { skill: [athletics, intimidation] }
    - { feature: [Old Campaigner] }
    - { gear: [Common Clothes, Dice Set, Whetstone, Pouch] }
    - { gold: 10 }

- name: Gravedigger
  description: You buried a parish in the plague year, and not all of it stayed down. You know a mason's tools.
  kind: background
  grants:
    - { skill: [athletics, religion] }
    - { feature: [Sexton's Eye] }
    - { gear: [Common Clothes, Shovel, Hooded Lantern, Oil, Pouch] }
    - { gold: 5 }

- name: Poacher
  description: You fed a family on the lord's deer, one snapped twig from the gallows. You know a leatherworker's tools.
  kind: background
  grants:
    - { skill: [stealth, survival] }
    - { feature: [Back Ways] }
    - { gear: [Traveler's Clothes, Hunting Trap, Sack, Pouch] }
    - { gold: 5 }

- name: Barber-Surgeon
  description: You have pulled teeth at fairs and sawn legs behind the lines, and some of your patients lived. You know the herbalism kit.
  kind: background
  grants:
    - { skill: [medicine, insight] }
    - { feature: [Leechcraft] }
    - { gear: [Common Clothes, Healer's Kit, Small Knife, Soap, Pouch] }
    - { gold: 10 }

- name: Ruined Gentry
  description: Debt or treason took the house, and left you its manners and a ring. You know one more language, and cards.
  kind: background
  grants:
    - { skill: [history, persuasion] }
    - { feature: [Faded Name] }
    - { gear: [Fine Clothes, Signet Ring, Pouch] }
    - { gold: 5 }

- name: Own Story
  description: A past of your own telling, with any two skills. Agree two tools or languages with your GM.
  kind: background
  grants:
    - { skill: *anySkill, pick: 2 }
    - { gear: [Common Clothes, Pouch] }
    - { gold: 10 }
