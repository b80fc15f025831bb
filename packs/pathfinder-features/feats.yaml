# Names and figures from the Pathfinder RPG Core Rulebook: Open Game Content. See NOTICE.md.
- { name: Toughness, kind: feat, modifiers: [[toughness]], description: "You have 3 more hit points, and from level 4 one more each level. With wound points in play you have 3 more of those too." }
- { name: Improved Initiative, kind: feat, modifiers: [[bonus, initiative, 4]], description: "+4 to initiative." }
- { name: Iron Will, kind: feat, modifiers: [[bonus, will, 2]], description: "+2 to Will saves." }
- { name: Great Fortitude, kind: feat, modifiers: [[bonus, fortitude, 2]], description: "+2 to Fortitude saves." }
- { name: Lightning Reflexes, kind: feat, modifiers: [[bonus, reflex, 2]], description: "+2 to Reflex saves." }
- { name: Dodge, kind: feat, modifiers: [[bonus, ac, 1, dodge]], description: "Needs Dex 13. +1 dodge to AC." }
- { name: Mobility, kind: feat, description: "Needs Dodge. When your movement draws an attack of opportunity, your AC against it is 4 higher (dodge)." }

# Melee
- { name: Power Attack, kind: feat, equipped: false, modifiers: [[powerAttack, melee]], description: "Needs Str 13 and base attack +1. Switch this on to trade 1 from melee attacks for 2 damage: 3 in two hands, 1 in the off hand. The trade is made once more for every 4 of base attack." }
- { name: Cleave, kind: feat, description: "Needs Power Attack. Standard action: attack once, and on a hit attack a second foe in reach who stands next to the first. Your AC is 2 lower until your next turn." }
- { name: Weapon Finesse, kind: feat, modifiers: [[finesse]], description: "Light, natural and finesse weapons attack with Dexterity when it is the better score. Take a shield's check penalty off those attacks yourself." }
- { name: Weapon Focus, kind: feat, description: "Needs base attack +1. +1 to hit with one kind of weapon. Type it into that weapon's attack bonus." }
- { name: Weapon Specialization, kind: feat, equipped: false, modifiers: [[damage, attack, 2]], description: "Needs Weapon Focus and fighter level 4. +2 damage with the same kind of weapon. Switch this on while you use it." }
- { name: Improved Critical, kind: feat, description: "Needs base attack +8. One kind of weapon threatens on twice as many numbers. Change the threat on that weapon." }
- { name: Vital Strike, kind: feat, description: "Needs base attack +6. A single attack made as a standard action rolls the weapon's own dice a second time. A critical does not multiply the extra dice." }
- { name: Combat Expertise, kind: feat, equipped: false, modifiers: [[bonus, melee, -1], [bonus, ac, 1, dodge]], description: "Needs Int 13. Switch this on as you attack in melee: −1 to hit and +1 dodge to AC until your next turn. Raise both figures by 1 for every 4 of base attack." }
- { name: Combat Reflexes, kind: feat, description: "Your Dexterity bonus adds to your attacks of opportunity each round, and being flat-footed does not stop them. The GM allows the extra ones." }
- { name: Blind-Fight, kind: feat, description: "Roll a melee miss chance again, once, when concealment foils you. Unseen foes gain nothing against you in melee, and blindness does not slow you." }
- { name: Improved Trip, kind: feat, description: "Needs Combat Expertise. Your trips draw no attack of opportunity. Add 2 to them, and to your CMD against a trip." }
- { name: Improved Unarmed Strike, kind: feat, modifiers: [[brawler]], description: "Bare-handed, you count as armed, and choose lethal or nonlethal damage at no penalty." }
- { name: Improved Grapple, kind: feat, description: "Needs Dex 13 and Improved Unarmed Strike. Your grapples draw no attack of opportunity. Add 2 to them, and to your CMD against a grapple." }
- { name: Deflect Arrows, kind: feat, description: "Needs Dex 13 and Improved Unarmed Strike. With an empty hand, knock aside one missile a round that would have hit. You must see it coming, and not be flat-footed." }
- { name: Quick Draw, kind: feat, description: "Needs base attack +1. Drawing a weapon takes no action, so you can throw one with every attack." }
- { name: Two-Weapon Fighting, kind: feat, modifiers: [[twoWeapons]], description: "Needs Dex 15. Fighting with two weapons is at −4 with each, or −2 if the second is light." }
- { name: Double Slice, kind: feat, description: "Needs Two-Weapon Fighting. Your off hand deals your whole Strength bonus. Set that weapon's share of the ability to 1." }
- { name: Two-Weapon Defense, kind: feat, equipped: false, modifiers: [[bonus, ac, 1, shield]], description: "Needs Two-Weapon Fighting. Switch this on while you hold two weapons or a double one: +1 shield to AC. It is +2 when you fight defensively." }
- { name: Improved Two-Weapon Fighting, kind: feat, description: "Needs Dex 17, Two-Weapon Fighting and base attack +6. A full attack has a second off-hand blow, at −5. Roll it apart." }

# Ranged
- { name: Point-Blank Shot, kind: feat, equipped: false, modifiers: [[bonus, ranged, 1], [damage, ranged, 1]], description: "Switch this on when your target is within 30 ft: +1 to ranged attacks and their damage." }
- { name: Precise Shot, kind: feat, description: "Needs Point-Blank Shot. Shooting into a melee no longer costs you 4." }
- { name: Rapid Shot, kind: feat, equipped: false, modifiers: [[bonus, ranged, -2]], description: "Needs Dex 13 and Point-Blank Shot. Switch this on for a full attack with one more shot, all at −2. Roll the extra shot apart." }
- { name: Deadly Aim, kind: feat, equipped: false, modifiers: [[powerAttack, ranged]], description: "Needs Dex 13 and base attack +1. Switch this on to trade 1 from ranged attacks for 2 damage. The trade is made once more for every 4 of base attack." }
- { name: Far Shot, kind: feat, description: "Needs Point-Blank Shot. Each range increment costs you 1 and not 2. Add the difference to the roll yourself." }
- { name: Manyshot, kind: feat, description: "Needs Dex 17, Rapid Shot and base attack +6. A bow's full attack opens with two arrows on one roll. Only one of them deals precision or critical damage." }

# Skills
- { name: Alertness, kind: feat, modifiers: [[bonus, perception, 2], [bonus, sense-motive, 2]], description: "+2 to Perception and Sense Motive. Make either +4 once it has 10 ranks." }
- { name: Skill Focus, kind: feat, description: "+3 to one skill, or +6 once it has 10 ranks. Add a bonus for that skill to this feat." }
- { name: Skill Focus (Perception), kind: feat, modifiers: [[bonus, perception, 3]], description: "+3 to Perception. Make it +6 at 10 ranks." }
- { name: Skill Focus (Stealth), kind: feat, modifiers: [[bonus, stealth, 3]], description: "+3 to Stealth. Make it +6 at 10 ranks." }
- { name: Endurance, kind: feat, description: "Add 4 to rolls against long exertion, hunger, thirst, heat, cold and lack of air. A night in light or medium armour leaves you rested." }

# Magic
- { name: Combat Casting, kind: feat, description: "Add 4 to concentration when you cast defensively or in a grapple." }
- { name: Spell Focus, kind: feat, equipped: false, modifiers: [[bonus, spell-dc, 1]], description: "Your spells of one school are 1 harder to save against. Switch this on while you cast one." }
- { name: Spell Penetration, kind: feat, description: "Add 2 when you roll against spell resistance." }
- { name: Eschew Materials, kind: feat, description: "You do without material components worth up to 1 gp." }
- { name: Selective Channeling, kind: feat, description: "Needs Cha 13 and Channel Energy. Leave out of a channelling as many creatures as your Charisma modifier." }
- { name: Scribe Scroll, kind: feat, description: "Needs caster level 1. Write scrolls of your spells for half their price. One worth up to 250 gp takes 2 hours, and others a day for each 1,000 gp." }
- { name: Craft Wondrous Item, kind: feat, modifiers: [[craft]], description: "Needs caster level 3. Make wondrous items for half their price, at a day for each 1,000 gp. Where metamagic components are in play, the Magic tab makes those." }
- { name: Brew Potion, kind: feat, description: "Needs caster level 3. Bottle your spells of up to level 3 for half the potion's price. One worth up to 250 gp takes 2 hours, and others a day for each 1,000 gp." }
- { name: Craft Wand, kind: feat, description: "Needs caster level 5. Make 50-charge wands of your spells of up to level 4, for half their price, at a day for each 1,000 gp." }
- { name: Craft Magic Arms and Armor, kind: feat, description: "Needs caster level 5. Enchant masterwork weapons, armour and shields for half the magic's price, at a day for each 1,000 gp." }
