# Names and figures from the Pathfinder RPG Core Rulebook: Open Game Content. See NOTICE.md.
# A suit's `ac` is 10 plus its printed bonus.
- { name: Padded, category: light, cost: 5 gp, weight: 10, ac: 11, maxDex: 8, spellFailure: 5 }
- { name: Leather, category: light, cost: 10 gp, weight: 15, ac: 12, maxDex: 6, spellFailure: 10 }
- { name: Studded Leather, category: light, cost: 25 gp, weight: 20, ac: 13, maxDex: 5, checkPenalty: 1, spellFailure: 15 }
- { name: Chain Shirt, category: light, cost: 100 gp, weight: 25, ac: 14, maxDex: 4, checkPenalty: 2, spellFailure: 20 }
- { name: Hide, category: medium, cost: 15 gp, weight: 25, ac: 14, maxDex: 4, checkPenalty: 3, spellFailure: 20 }
- { name: Scale Mail, category: medium, cost: 50 gp, weight: 30, ac: 15, maxDex: 3, checkPenalty: 4, spellFailure: 25 }
- { name: Breastplate, category: medium, cost: 200 gp, weight: 30, ac: 16, maxDex: 3, checkPenalty: 4, spellFailure: 25 }
- { name: Chainmail, category: medium, cost: 150 gp, weight: 40, ac: 16, maxDex: 2, checkPenalty: 5, spellFailure: 30 }
- { name: Banded Mail, category: heavy, cost: 250 gp, weight: 35, ac: 17, maxDex: 1, checkPenalty: 6, spellFailure: 35 }
- { name: Splint Mail, category: heavy, cost: 200 gp, weight: 45, ac: 17, maxDex: 0, checkPenalty: 7, spellFailure: 40 }
- { name: Half-Plate, category: heavy, cost: 600 gp, weight: 50, ac: 18, maxDex: 0, checkPenalty: 7, spellFailure: 40 }
- { name: Full Plate, category: heavy, cost: 1500 gp, weight: 50, ac: 19, maxDex: 1, checkPenalty: 6, spellFailure: 35 }
- { name: Buckler, category: shield, cost: 5 gp, weight: 5, ac: 1, checkPenalty: 1, spellFailure: 5 }
- { name: Light Steel Shield, category: shield, cost: 9 gp, weight: 6, ac: 1, checkPenalty: 1, spellFailure: 5 }
- { name: Light Wooden Shield, category: shield, cost: 3 gp, weight: 5, ac: 1, checkPenalty: 1, spellFailure: 5 }
- { name: Heavy Steel Shield, category: shield, cost: 20 gp, weight: 15, ac: 2, checkPenalty: 2, spellFailure: 15 }
- { name: Heavy Wooden Shield, category: shield, cost: 7 gp, weight: 10, ac: 2, checkPenalty: 2, spellFailure: 15 }
- { name: Tower Shield, category: shield, cost: 30 gp, weight: 45, ac: 4, maxDex: 2, checkPenalty: 10, attackPenalty: 2, spellFailure: 50 }
