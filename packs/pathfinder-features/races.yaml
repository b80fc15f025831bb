# Names and figures from the Pathfinder RPG Core Rulebook and Bestiary: Open Game Content. See NOTICE.md.
- { name: Low-Light Vision, description: "Every light reaches twice as far for you." }
- { name: Keen Senses, modifiers: [[bonus, perception, 2, racial]], description: "+2 to Perception." }
- { name: Slow and Steady, modifiers: [[bearsArmour, "", 2]], description: "Neither armour nor a load slows you." }
- { name: Stability, description: "With your feet on the ground, your CMD is 4 higher against a trip or a bull rush." }
- { name: Stonecunning, description: "Add 2 to spot traps, doors and other oddities in stonework. The GM rolls for you whenever you come within 10 ft of one." }
- { name: Hardy, modifiers: [[bonus, magic, 2, racial]], description: "+2 to saves against spells and spell-like abilities. Add it yourself against poison." }
- { name: Greed, description: "Add 2 to Appraise for mundane things of gems or precious metal." }
- { name: Defensive Training, equipped: false, modifiers: [[bonus, ac, 4, dodge]], description: "Switch this on while giants attack you: +4 dodge to AC." }
- { name: Hatred, equipped: false, modifiers: [[bonus, attack, 1]], description: "Switch this on against your people's old enemies: +1 to hit. A dwarf's are orcs and goblinoids, a gnome's goblinoids and reptilian humanoids, and a svirfneblin's dwarves and reptilian humanoids." }
- { name: Elven Immunities, description: "Magic cannot put you to sleep. Add 2 to saves against enchantments." }
- { name: Elven Magic, description: "Add 2 when you roll against spell resistance, and to Spellcraft when you identify an item." }
- { name: Gnome Magic, description: "Your illusions' DCs are 1 higher. With Cha 11, you cast each of these once a day at your level: Dancing Lights, Ghost Sound, Prestidigitation and Speak with Animals." }
- { name: Illusion Resistance, description: "Add 2 to saves against illusions." }
- { name: Obsessive, description: "Add 2 to one Craft or Profession." }
- { name: Multitalented, description: "You have two favoured classes. A level in either brings an extra hit point or skill rank." }
- { name: Intimidating, modifiers: [[bonus, intimidate, 2, racial]], description: "+2 to Intimidate." }
- { name: Orc Ferocity, uses: { max: 1 }, action: { casting: free, aim: personal }, description: "Once a day, a blow that would leave you dying leaves you disabled, with one action, until your next turn ends. Then you fall unless healed." }
- { name: Halfling Luck, modifiers: [[bonus, save, 1, racial]], description: "+1 to every save." }
- { name: Fearless, modifiers: [[bonus, against-frightened, 2, racial]], description: "+2 to saves against being frightened. Add it yourself against other fear." }
- { name: Sure-Footed, modifiers: [[bonus, acrobatics, 2, racial], [bonus, climb, 2, racial]], description: "+2 to Acrobatics and Climb. Add it yourself when you climb with Athletics." }
- { name: Skilled, description: "Each level gives you one more skill rank." }
- { name: Light Blindness, equipped: false, modifiers: [[condition, dazzled]], description: "Sudden bright light blinds you for a round. Switch this on while you stay in it, to be dazzled." }
- { name: Light Sensitivity, equipped: false, modifiers: [[condition, dazzled]], description: "Switch this on in bright light, to be dazzled." }
- { name: Poison Use, description: "You never poison yourself by mishap." }
- { name: Drow Magic, description: "Your spell resistance is 6 + your level. You cast each of these once a day at your level: Dancing Lights, Darkness and Faerie Fire." }
- { name: Duergar Immunities, modifiers: [[proof, paralyzed], [immune, poison], [bonus, magic, 2, racial]], description: "Paralysis, poison and phantasms do nothing to you. +2 to saves against spells and spell-like abilities." }
- name: Duergar Enlargement
  uses: { max: 1 }
  action: { aim: personal, lasts: minute, modifiers: [[score, str, 2, size], [score, dex, -2], [bonus, attack, -1], [bonus, manoeuvre, 2], [bonus, ac, -1]] }
  description: "Once a day, cast Enlarge Person on yourself for a minute a level. The 10 ft reach and larger weapon dice are yours to apply, and your CMD is 2 more than is shown."
- { name: Duergar Invisibility, uses: { max: 1 }, action: { aim: personal, lasts: minute, modifiers: [[condition, invisible]] }, description: "Once a day, vanish for a minute a level. End it when you attack." }
- { name: Svirfneblin Defenses, modifiers: [[bonus, ac, 2, dodge], [bonus, save, 2, racial]], description: "+2 dodge to AC and +2 to every save. Your spell resistance is 11 + your level." }
- { name: Svirfneblin Skills, modifiers: [[bonus, stealth, 2, racial], [bonus, perception, 2, racial]], description: "+2 to Stealth and Perception. Add 2 more to Stealth underground, and 2 to Craft for alchemy." }
- { name: Svirfneblin Magic, description: "Your illusions' DCs are 1 higher, and Nondetection always hides you. You cast each of these once a day at your level: Blindness/Deafness, Blur and Disguise Self." }
