# Names and figures from the Pathfinder RPG Core Rulebook: Open Game Content. See NOTICE.md.
- name: Smite Evil
  ofClass: Paladin
  equipped: false
  uses: { max: 1; 2 at 4; 3 at 7; 4 at 10; 5 at 13; 6 at 16; 7 at 19 }
  action: { casting: bonus, aim: personal }
  modifiers: [[bonus, attack, cha], [damage, attack, level]]
  description: |
    Use this, as a swift action, to name an evil foe in sight until it dies or you rest. Switch it on while you attack that foe: your Charisma bonus to hit, and your level to damage.
    The rest is yours to apply. You ignore its damage reduction, and add your Charisma bonus (deflection) to AC against it. Your first hit on an undead, an evil dragon or an evil outsider adds your level twice.
- { name: Detect Evil, description: "A move action tells you whether one creature or thing within 60 ft is evil, and how strongly. You can also cast the spell at will." }
- { name: Divine Grace, modifiers: [[bonus, save, cha]], description: "Your Charisma bonus adds to every save. Switch this off if it is a penalty." }
- { name: Lay on Hands, ofClass: Paladin, uses: { max: level/2 + cha }, action: { targets: 1, effect: heal, livingOnly: true, formula: level/2*1d6; 60 at 20 }, description: "Your touch heals 1d6 for every two levels. On yourself it is only a swift action, so take your standard action back. With a touch attack it deals as much to an undead, with no save." }
- { name: Aura of Courage, modifiers: [[proof, shaken], [proof, frightened], [proof, panicked], [proof, cowering]], description: "You feel no fear. While you are conscious, allies within 10 ft add 4 (morale) to saves against it." }
- { name: Divine Health, description: "No disease affects you, even a magical one." }
- { name: Mercy, description: "Lay on Hands also ends one condition that you choose now, and another every three levels. Level 3 offers fatigued, shaken and sickened; 6 dazed, diseased and staggered; 9 cursed, exhausted, frightened, nauseated and poisoned; 12 blinded, deafened, paralysed and stunned." }
- { name: Channel Positive Energy, ofClass: Paladin, uses: { from: Lay on Hands, cost: 2 }, action: { aim: area, effect: heal, livingOnly: true, step: 1d6, stepLevels: 2, mostSteps: 10 }, description: "Two uses of Lay on Hands heal the living within 30 ft by 1d6 for each odd level that you have reached. Or deal that to the undead there yourself, halved by a Will save." }
- { name: Divine Bond, ofClass: Paladin, uses: { max: 1; 2 at 9; 3 at 13; 4 at 17 }, action: { aim: personal, lasts: minute }, description: "Choose a weapon spirit or a mount, for good. For a minute a level the spirit adds 1 to your weapon's enhancement, and 1 more every three levels past 5, or properties of that worth. The mount is an animal companion that this calls to your side." }
- { name: Aura of Resolve, modifiers: [[proof, charmed]], description: "Charms do nothing to you. Allies within 10 ft add 4 (morale) to saves against them." }
- { name: Aura of Justice, uses: { from: Smite Evil, cost: 2 }, action: { casting: free, aim: personal }, description: "Two smites let each ally within 10 ft smite with your bonuses for a minute, if they begin before your next turn." }
- { name: Aura of Faith, description: "Your weapons count as good against damage reduction, as does any attack on a foe within 10 ft of you." }
- { name: Aura of Righteousness, description: "Compulsions do nothing to you, and allies within 10 ft add 4 (morale) to saves against them. Type damage reduction 5, bypassed by evil weapons, on your sheet." }
- { name: Holy Champion, description: "Your damage reduction becomes 10. A smite that hits an evil outsider may banish it, and your channelling and Lay on Hands heal their most." }
