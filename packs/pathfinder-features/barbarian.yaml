# Names and figures from the Pathfinder RPG Core Rulebook: Open Game Content. See NOTICE.md.
# Rage gives what its Constitution would, and not the score, since that would add to its own rounds.
- name: Rage
  ofClass: Barbarian
  equipped: false
  uses: { max: 2 + 2*level + con }
  action: { casting: free, aim: personal }
  modifiers:
    - [score, str, 4; 6 at 11; 8 at 20, morale]
    - [bonus, will, 2; 3 at 11; 4 at 20, morale]
    - [score, con, 4; 6 at 11; 8 at 20, morale]
    - [bonus, ac, -2]
  description: |
    Switch this on to rage, and use it each round to count one off. You have +4 Strength and Constitution, +2 to Will and −2 to AC. The scores' bonus is 6 at level 11 and 8 at 20. Add the hit points and wound points that it brings to your current ones as it starts, and take them off as it ends. Switch it off if you fall unconscious.
    Nothing that needs patience or concentration can be done. Until level 17, you are then fatigued for twice the rounds that you raged, and cannot start again while you are.
- { name: Fast Movement (barbarian), modifiers: [[bonus, speed, 10]], description: "+10 ft of speed. Switch this off in heavy armour or under a heavy load." }
- name: Damage Reduction
  ofClass: Barbarian
  modifiers: [[reduce, bludgeoning, &reduction 1; 2 at 10; 3 at 13; 4 at 16; 5 at 19], [reduce, piercing, *reduction], [reduce, slashing, *reduction]]
  description: "Every weapon's blow deals you 1 less, and 1 less again at levels 10, 13, 16 and 19."
- { name: Indomitable Will, description: "In a rage, add 4 more to Will saves against enchantments." }
- { name: Powerful Blow, ofClass: Barbarian, equipped: false, modifiers: [[damage, attack, 1 + level/4]], description: "Rage power. Once a rage, switch this on before one attack, as a swift action: +1 damage, and 1 more for every four levels." }
- { name: Surprise Accuracy, ofClass: Barbarian, equipped: false, modifiers: [[bonus, attack, 1 + level/4, morale]], description: "Rage power. Once a rage, switch this on before one attack, as a swift action: +1 to hit, and 1 more for every four levels." }
- { name: Renewed Vigor, ofClass: Barbarian, uses: { max: 1 }, action: { aim: personal, effect: heal, formula: level/4*1d8 + con + 2; level/4*1d8 + con + 3 at 11; 5d8 + con + 4 at 20 }, description: "Rage power, from level 4. Once a day in a rage, heal 1d8 for every four levels, plus your raging Constitution modifier." }
- { name: Superstition, ofClass: Barbarian, equipped: false, modifiers: [[bonus, magic, 2 + level/4, morale]], description: "Rage power. Switch this on with Rage: +2 morale to saves against magic, and 1 more for every four levels. You must resist even your friends' spells." }
- { name: Swift Foot, equipped: false, modifiers: [[bonus, speed, 5, enhancement]], description: "Rage power. Switch this on with Rage: +5 ft of speed." }
- { name: Guarded Stance, description: "Rage power. A move action gives you +1 dodge to AC in melee, and 1 more for every six levels. It lasts as many rounds as your Constitution modifier." }
- { name: Strength Surge, description: "Rage power. Once a rage, as an immediate action, add your level to a Strength check, a manoeuvre or your CMD." }
- { name: Quick Reflexes, description: "Rage power. In a rage you have a further attack of opportunity each round." }
- { name: No Escape, description: "Rage power. Once a rage, when a foe beside you withdraws, follow at up to double speed as an immediate action." }
- { name: Scent, description: "Rage power. In a rage you can find unseen foes by smell." }
- { name: Roused Anger, description: "Rage power. You can rage while fatigued. Each round of such a rage costs 10 minutes of exhaustion afterwards." }
