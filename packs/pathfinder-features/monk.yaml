# Names and figures from the Pathfinder RPG Core Rulebook: Open Game Content. See NOTICE.md.
- { name: Martial Arts, modifiers: [[brawler]], description: "Your Unarmed Strike deals 1d6, lethal or not as you like. Change its die to 1d8 at level 4, 1d10 at 8, 2d6 at 12, 2d8 at 16 and 2d10 at 20. A Small monk's are 1d4, 1d6, 1d8, 1d10, 2d6 and 2d8." }
- name: Flurry of Blows
  ofClass: Monk
  equipped: false
  modifiers: [[bonus, attack, -1; 0 at 5; 1 at 9; 2 at 13; 3 at 17]]
  action: { casting: round, harmful: true }
  routine: [Unarmed Strike, Unarmed Strike]
  description: "Switch this on, use it to strike twice, and switch it off. A flurry's base attack is your level − 2, and monk weapons serve as well as fists. Roll the later blows apart: one at −5 from level 6 and another from 8, one at −10 from 11 and another from 15, and one at −15 from 16."
- { name: AC Bonus, ofClass: Monk, modifiers: [[bonus, ac, wis + level/4]], description: "Your Wisdom bonus and a quarter of your level add to AC and CMD. Switch this off in armour, with a shield or a medium load, or when helpless. It is never a penalty." }
- { name: Stunning Fist, ofClass: Monk, uses: { max: level }, action: { casting: free, harmful: true, targets: 1, save: fortitude, lasts: round, count: 1, modifiers: [[condition, stunned]] }, description: "Once a round, declare this before an unarmed attack, and use it on a hit: a Fortitude save, or stunned until your next turn. A miss wastes the use. You may instead leave the victim fatigued from level 4, sickened from 8, staggered from 12, blind or deaf from 16, or paralysed at 20." }
- { name: Fast Movement (monk), ofClass: Monk, modifiers: [[bonus, speed, level/3*10, enhancement]], description: "+10 ft of speed for every three levels. Switch this off in armour or under a medium load." }
- { name: Maneuver Training, ofClass: Monk, modifiers: [[bonus, manoeuvre, 1; 2 at 5; 3 at 9; 4 at 13; 5 at 17]], description: "Your manoeuvres go by your level, and not the base attack that it gives." }
- { name: Still Mind, description: "Add 2 to saves against enchantments." }
- { name: Ki Pool, ofClass: Monk, uses: { max: level/2 + wis }, action: { casting: bonus, aim: personal }, description: "A point and a swift action buy one more blow in a flurry, or 20 ft of speed for a round. While you have a point left, your fists count as magic, then as cold iron and silver from level 7, lawful from 10 and adamantine from 16: mark that on your Unarmed Strike." }
- { name: Ki Dodge, uses: { from: Ki Pool }, action: { casting: bonus, aim: personal, lasts: round, count: 1, modifiers: [[bonus, ac, 4, dodge]] }, description: "A ki point and a swift action: +4 dodge to AC for a round." }
- { name: Slow Fall, description: "Beside a wall, a fall counts as 10 ft shorter for every two levels. At level 20 no such fall hurts you." }
- { name: High Jump, description: "Add your level to jumps, which need no run-up. A ki point adds 20 more for a round." }
- { name: Purity of Body, description: "No disease affects you, even a magical one." }
- { name: Wholeness of Body, ofClass: Monk, uses: { from: Ki Pool, cost: 2 }, action: { aim: personal, effect: heal, formula: level }, description: "Two ki points heal you by your level." }
- { name: Diamond Body, modifiers: [[immune, poison]], description: "No poison affects you." }
- { name: Abundant Step, uses: { from: Ki Pool, cost: 2 }, action: { casting: free, aim: personal }, description: "Two ki points and a move action take you, alone, through a Dimension Door." }
- { name: Diamond Soul, description: "Your spell resistance is 10 + your level." }
- { name: Quivering Palm, ofClass: Monk, uses: { max: 1 }, action: { casting: free, harmful: true, targets: 1, save: fortitude }, description: "Once a day, declare this before an unarmed attack. If the blow does damage, you may use this at any time within a day for each level: a Fortitude save, or death." }
- { name: Tongue of the Sun and Moon, description: "You can talk with anything that lives." }
- { name: Empty Body, uses: { from: Ki Pool, cost: 3 }, action: { casting: free, aim: personal, lasts: minute, count: 1 }, description: "Three ki points and a move action make you ethereal for a minute." }
- { name: Perfect Self, description: "Magic treats you as an outsider. Type damage reduction 10, bypassed by chaotic weapons, on your sheet." }
