# Albion's weapon tables, as printed: the lance's 2d12 and the odd weights are not slips.

# Simple melee
- { name: Club, category: simple, cost: 1 sp, weight: 2, damage: [1d4 bludgeoning], properties: [light] }
- { name: Dagger, category: simple, cost: 4 gp, weight: 1, damage: [1d4 piercing], range: [20, 40], properties: [finesse, light, puncture, thrown] }
- { name: Greatclub, category: simple, cost: 5 sp, weight: 10, damage: [2d4 bludgeoning], properties: [heavy, sundering, two-handed] }
- { name: Handaxe, category: simple, cost: 1 gp, weight: 1, damage: [1d6 slashing], range: [15, 30], properties: [light, thrown] }
- { name: Javelin, category: simple, cost: 5 sp, weight: 2, damage: [1d6 piercing], range: [60, 120], properties: [thrown] }
- { name: Light Hammer, category: simple, cost: 2 sp, weight: 1, damage: [1d4 bludgeoning], range: [15, 30], properties: [light, sundering, thrown] }
- { name: Mace, category: simple, cost: 5 gp, weight: 4, damage: [1d6 bludgeoning], properties: [sundering] }
- { name: Peasant Flail, category: simple, cost: 5 sp, weight: 4, damage: [1d4 bludgeoning], properties: [reach, two-handed] }
- { name: Quarterstaff, category: simple, cost: 2 sp, weight: 4, damage: [1d6 bludgeoning], properties: [parry, two-handed] }
- { name: Shortspear, category: simple, cost: 1 gp, weight: 4, damage: [1d6 piercing], properties: [puncture] }
- { name: Sickle, category: simple, cost: 1 gp, weight: 2, damage: [1d4 slashing], properties: [finesse, light] }

# Simple ranged
- { name: Dart, category: simple, ranged: true, cost: 5 cp, weight: 0.25, damage: [1d4 piercing], range: [20, 60], properties: [thrown] }
- { name: Light Crossbow, category: simple, ranged: true, cost: 30 gp, weight: 4, damage: [2d4 piercing], range: [60, 120], ammunition: bolt, properties: [ammunition, loading, two-handed] }
- { name: Shortbow, category: simple, ranged: true, cost: 25 gp, weight: 1, damage: [1d6 piercing], range: [90, 360], ammunition: arrow, properties: [ammunition, cavalry, two-handed] }
- { name: Sling, category: simple, ranged: true, cost: 1 sp, weight: 0.25, damage: [1d4 bludgeoning], range: [60, 120], ammunition: bullet, properties: [ammunition, wind-up] }

# Martial melee
- { name: Arming Sword, category: martial, cost: 20 gp, weight: 2, damage: [1d6 piercing/slashing], properties: [light, parry] }
- { name: Bastard Sword, category: martial, cost: 30 gp, weight: 1, damage: [1d8 piercing/slashing], versatile: 1d10, properties: [parry, versatile] }
- { name: Battleaxe, category: martial, cost: 10 gp, weight: 10, damage: [1d8 slashing], properties: [ensnaring] }
- { name: Chain Whip, category: martial, cost: 2 gp, weight: 10, damage: [1d4 bludgeoning], properties: [bypass, ensnaring] }
- { name: Estoc, category: martial, cost: 25 gp, weight: 1, damage: [1d8 piercing], properties: [cavalry, finesse, puncture] }
- { name: Flail, category: martial, cost: 10 gp, weight: 2, damage: [1d8 bludgeoning], properties: [bypass, wind-up] }
- { name: Glaive, category: martial, cost: 20 gp, weight: 1, damage: [1d10 slashing], properties: [heavy, reach, sweeping, two-handed] }
- { name: Greataxe, category: martial, cost: 35 gp, weight: 4, damage: [1d12 slashing], properties: [finisher, heavy, two-handed] }
- { name: Greatsword, category: martial, cost: 50 gp, weight: 3, damage: [2d6 piercing/slashing], properties: [heavy, parry, sweeping, two-handed] }
- { name: Halberd, category: martial, cost: 25 gp, weight: 4, damage: [1d10 piercing/slashing], properties: [heavy, reach, two-handed] }
- { name: Lance, category: martial, cost: 15 gp, weight: 8, damage: [2d12 piercing], special: lance, properties: [cavalry, reach, special] }
- { name: Longsword, category: martial, cost: 35 gp, weight: 2, damage: [1d10 slashing/piercing, 1d6 bludgeoning], properties: [parry, two-handed] }
- { name: Maul, category: martial, cost: 15 gp, weight: 6, damage: [2d6 bludgeoning], properties: [finisher, heavy, sundering, two-handed] }
- { name: Parrying Dagger, category: martial, cost: 10 gp, weight: 1, damage: [1d4 piercing], special: parrying-dagger, properties: [finesse, light, parry, special] }
- { name: Pike, category: martial, cost: 10 gp, weight: 10, damage: [1d10 piercing], properties: [heavy, reach, two-handed, wind-up] }
- { name: Poleaxe, category: martial, cost: 20 gp, weight: 1, damage: [1d10 bludgeoning/piercing/slashing], properties: [two-handed] }
- { name: Rapier, category: martial, cost: 25 gp, weight: 2, damage: [1d8 piercing], properties: [finesse, parry] }
- { name: Sabre, category: martial, cost: 20 gp, weight: 4, damage: [1d8 slashing], properties: [cavalry, parry] }
- { name: Scimitar, category: martial, cost: 15 gp, weight: 2, damage: [1d6 slashing], properties: [finesse, light, parry] }
- { name: Shortsword, category: martial, cost: 20 gp, weight: 3, damage: [1d6 piercing/slashing], properties: [finesse, light, parry] }
- { name: Spear, category: martial, cost: 2 gp, weight: 4, damage: [1d8 piercing], properties: [reach, puncture, two-handed] }
- { name: War Pick, category: martial, cost: 10 gp, weight: 4, damage: [1d8 piercing], properties: [sundering, two-handed] }
- { name: Warhammer, category: martial, cost: 45 gp, weight: 2, damage: [1d8 bludgeoning], versatile: 1d10, properties: [sundering, versatile] }
- { name: Whip, category: martial, cost: 2 gp, weight: 1, damage: [1d4 slashing], properties: [bypass, ensnaring, finesse, reach] }

# Martial ranged
- { name: Hand Crossbow, category: martial, ranged: true, cost: 75 gp, weight: 2, damage: [1d6 piercing], range: [40, 80], ammunition: bolt, properties: [ammunition, light, loading] }
- { name: Heavy Crossbow, category: martial, ranged: true, cost: 50 gp, weight: 9, damage: [2d6 piercing], range: [120, 240], ammunition: bolt, properties: [ammunition, loading, sundering, two-handed] }
- { name: Hunting Bow, category: martial, ranged: true, cost: 35 gp, weight: 3, damage: [1d8 piercing], range: [120, 240], ammunition: arrow, properties: [ammunition, two-handed] }
- { name: Longbow, category: martial, ranged: true, cost: 75 gp, weight: 6, damage: [1d10 piercing], range: [150, 300], ammunition: arrow, properties: [ammunition, heavy, two-handed] }
- { name: Net, category: martial, ranged: true, cost: 1 gp, weight: 4, range: [10, 20], special: net, properties: [special, thrown] }
