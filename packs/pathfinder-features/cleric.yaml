# Names and figures from the Pathfinder RPG Core Rulebook: Open Game Content. See NOTICE.md.
- name: Channel Energy
  ofClass: Cleric
  uses: { max: 3 + cha }
  action: { aim: area, effect: heal, livingOnly: true, step: 1d6, stepLevels: 2, mostSteps: 10 }
  description: "Heal everyone within 30 ft, foes too, by 1d6 for each odd level that you have reached. Positive energy mends the living, and negative energy the undead. Which you channel follows your god, and never changes."
- name: Channel Energy (harm)
  ofClass: Cleric
  uses: { from: Channel Energy }
  action: { aim: area, harmful: true, effect: damage, step: 1d6, stepLevels: 2, mostSteps: 10, save: will, half: true, ability: cha }
  description: "The same dice as damage within 30 ft, halved by a Will save. Positive energy burns the undead, and negative energy the living."
- { name: Spontaneous Casting, description: "Any prepared spell but a domain spell can become another of no higher level: a cure spell for a cleric of positive energy, an inflict spell for one of negative, and Summon Nature's Ally for a druid." }
- { name: Healing Domain, uses: &domain { max: 3 + wis }, action: { targets: 1, effect: heal, livingOnly: true, formula: 1d4 + level/2 }, description: "Rebuke Death: your touch heals a dying creature by 1d4 + half your level. From level 6 your cure spells heal half as much again, which you add yourself." }
- { name: Fire Domain, uses: *domain, action: { aim: ray, harmful: true, effect: damage, formula: 1d6 + level/2, type: fire }, modifiers: [[reduce, fire, 0; 10 at 6; 20 at 12]], description: "Fire Bolt: a ranged touch within 30 ft, for 1d6 + half your level. You resist 10 fire from level 6, 20 from 12, and all of it at 20." }
- { name: Earth Domain, uses: *domain, action: { aim: ray, harmful: true, effect: damage, formula: 1d6 + level/2, type: acid }, modifiers: [[reduce, acid, 0; 10 at 6; 20 at 12]], description: "Acid Dart: a ranged touch within 30 ft, for 1d6 + half your level. You resist 10 acid from level 6, 20 from 12, and all of it at 20." }
- { name: War Domain, uses: *domain, action: { targets: 1, lasts: round, count: 1, modifiers: [[damage, melee, 1; level/2 at 2]] }, description: "Battle Rage: for a round, one whom you touch adds half your level, at least 1, to melee damage. From level 8 you can borrow a combat feat for a round a level each day." }
- { name: Luck Domain, uses: *domain, action: { lasts: round, count: 1 }, description: "Bit of Luck: for a round, one whom you touch rolls every d20 twice and keeps the better. From level 6 you can reroll a d20 of your own once a day." }
