# Names and figures from the Pathfinder RPG Core Rulebook: Open Game Content. See NOTICE.md.
# Costs and weights are for one. A kit's quantity is its uses, and a wand's its charges.
- { name: Arrows, use: arrow, quantity: 20, cost: 5 cp, weight: 0.15 }
- { name: Crossbow Bolts, use: bolt, quantity: 10, cost: 1 sp, weight: 0.1 }
- { name: Sling Bullets, use: bullet, quantity: 10, cost: 1 cp, weight: 0.5 }
- { name: Blowgun Darts, use: needle, quantity: 10, cost: 5 cp }
- { name: Trail Rations, use: ration, cost: 5 sp, weight: 1 }
- { name: Healer's Kit, use: kit, quantity: 10, cost: 5 gp, weight: 0.1 }
- { name: Potion of Cure Light Wounds, use: potion, spell: Cure Light Wounds, cost: 50 gp }
- { name: Potion of Cure Moderate Wounds, use: potion, spell: Cure Moderate Wounds, casterLevel: 3, cost: 300 gp }
- { name: Potion of Bull's Strength, use: potion, spell: Bull's Strength, casterLevel: 3, cost: 300 gp }
- { name: Oil of Magic Weapon, use: oil, spell: Magic Weapon, cost: 50 gp }
- { name: Wand of Cure Light Wounds, use: wand, spell: Cure Light Wounds, quantity: 50, cost: 15 gp }
- { name: Empower Component, use: component, feat: empower }
- { name: Maximize Component, use: component, feat: maximize }
