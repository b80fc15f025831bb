# Names and figures from the Pathfinder RPG Core Rulebook: Open Game Content. See NOTICE.md.
- name: Elemental Bloodline
  ofClass: Sorcerer
  uses: { max: 3 + cha }
  action: { aim: ray, harmful: true, effect: damage, formula: 1d6 + level/2, type: fire }
  modifiers: [[reduce, fire, 0; 10 at 3; 20 at 9]]
  description: |
    Fire runs in your blood: change the type here for acid, cold or electricity. Your ray is a ranged touch within 30 ft, for 1d6 + half your level. You resist 10 of your energy from level 3 and 20 from 9, and can turn any energy spell into it.
    You also learn Burning Hands at level 3, Scorching Ray at 5 and Protection from Energy at 7. At 15 your element lends you its way of moving, and at 20 you are proof against it, criticals and sneak attacks.
- { name: Elemental Blast, ofClass: Sorcerer, uses: { max: 1; 2 at 17; 3 at 20 }, action: { aim: area, harmful: true, effect: damage, formula: level*1d6, type: fire, save: reflex, half: true }, description: "A 20 ft burst of your energy within 60 ft: 1d6 a level, halved by a Reflex save. Those who fail are vulnerable to it until your next turn ends." }
- name: Aberrant Bloodline
  ofClass: Sorcerer
  uses: { max: 3 + cha }
  action: { aim: ray, harmful: true, effect: damage, formula: 1d6 + level/2, type: acid }
  description: |
    Something from the deep places is among your forebears. Your acid ray is a ranged touch within 30 ft, for 1d6 + half your level. Your melee touches reach 5 ft further from level 3. A critical or sneak attack on you fails 25% of the time from 9, 50% from 13 and always at 20. From 15 your spell resistance is 10 + your level.
    You also learn Enlarge Person at level 3, See Invisibility at 5 and Tongues at 7.
- { name: Arcane Bloodline, description: "You come of a line of mages, and have an Arcane Bond. Metamagic that raises a spell's slot adds 1 to its DC. You also learn Identify at level 3, Invisibility at 5, Dispel Magic at 7 and Dimension Door at 9, and a spell of your choice at 9, 13 and 17. From 15, one school's DCs are 2 higher." }
