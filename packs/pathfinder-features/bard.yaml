# Names and figures from the Pathfinder RPG Core Rulebook: Open Game Content. See NOTICE.md.
- name: Bardic Performance
  ofClass: Bard
  uses: { max: 2 + 2*level + cha }
  action:
    casting: free
    aim: area
    lasts: nextTurn
    modifiers: [[bonus, attack, &courage 1; 2 at 5; 3 at 11; 4 at 17, competence], [damage, attack, *courage, competence], [bonus, against-frightened, *courage, morale]]
  description: |
    Its uses are rounds. Starting a performance takes a standard action (a move action from level 7, a swift one from 13), and keeping it up is free. You give one at a time.
    To inspire courage, target yourself and your allies and use this each round. They have +1 to attacks, weapon damage and saves against fear and charms, rising at levels 5, 11 and 17. Of the saves, only those against being frightened are counted for them.
- { name: Bardic Knowledge, description: "Add half your level, at least 1, to every Knowledge check. You need no ranks to try one." }
- { name: Countersong, uses: &performance { from: Bardic Performance }, action: &perform { casting: free, aim: personal }, description: "A performance. Roll Perform each round. Anyone within 30 ft may use it as their save against magic that works by sound or speech." }
- { name: Distraction, uses: *performance, action: *perform, description: "A performance. Roll Perform each round. Anyone within 30 ft may use it as their save against patterns and figments." }
- { name: Fascinate, ofClass: Bard, uses: *performance, action: { harmful: true, save: will }, description: "A performance. One onlooker within 90 ft, and another for every three levels past the first, makes a Will save or stands rapt while you go on. Any plain danger breaks it." }
- { name: Versatile Performance, description: "Choose a kind of Perform, and another every four levels. Its bonus stands in for two related skills, as singing does for Bluff and Sense Motive." }
- { name: Well-Versed, description: "Add 4 to saves against performances and whatever works by sound or speech." }
- { name: Inspire Competence, uses: *performance, action: *perform, description: "A performance. An ally within 30 ft adds 2 (competence) to one skill, and 1 more at levels 7, 11, 15 and 19." }
- { name: Lore Master, ofClass: Bard, uses: { max: 1; 2 at 11; 3 at 17 }, action: { aim: personal }, description: "You can always take 10 on a Knowledge in which you have ranks. Use this to take 20 on one." }
- { name: Suggestion (performance), ofClass: Bard, action: { harmful: true, targets: 1; 100 at 18, save: will }, description: "Plant a Suggestion in one whom you have fascinated, unless it makes a Will save. It costs no rounds. From level 18 it can reach them all." }
- { name: Dirge of Doom, uses: *performance, action: { casting: free, aim: area, harmful: true, lasts: nextTurn, modifiers: [[condition, shaken]] }, description: "A performance. Use it each round on the foes within 30 ft, who are shaken with no save." }
- { name: Inspire Greatness, uses: *performance, action: { targets: 1; 2 at 12; 3 at 15; 4 at 18, casting: free, lasts: nextTurn, modifiers: [[bonus, attack, 2, competence], [bonus, fortitude, 1, competence]] }, description: "A performance for one ally within 30 ft, and another at levels 12, 15 and 18: +2 to hit and +1 to Fortitude. As it starts, give them temporary hit points for two d10 Hit Dice." }
- { name: Jack-of-All-Trades, description: "No skill needs training for you. From level 16 all are class skills, and from 19 you can always take 10." }
- { name: Soothing Performance, ofClass: Bard, uses: { from: Bardic Performance, cost: 4 }, action: { casting: free, aim: area, effect: heal, livingOnly: true, formula: 3d8 + level }, description: "Use this after performing for four rounds. Those who attended within 30 ft heal 3d8 + your level, and stop being fatigued, sickened or shaken." }
- { name: Frightening Tune, ofClass: Bard, uses: *performance, action: { casting: free, aim: area, harmful: true, save: will, modifiers: [[condition, frightened]] }, description: "A performance. Foes within 30 ft make a Will save or are frightened. End it when they no longer hear you." }
- { name: Inspire Heroics, uses: *performance, action: { targets: 1; 2 at 18, casting: free, lasts: nextTurn, modifiers: [[bonus, save, 4, morale], [bonus, ac, 4, dodge]] }, description: "A performance for one ally within 30 ft, or two from level 18: +4 to saves and AC." }
- { name: Deadly Performance, ofClass: Bard, uses: *performance, action: { casting: round, harmful: true, targets: 1, save: will }, description: "One who attends for a full round within 30 ft makes a Will save or dies. If it passes, it is staggered for 1d4 rounds." }
