# Names and figures from the Pathfinder RPG Core Rulebook: Open Game Content. See NOTICE.md.
# A number after a class is the spell's level for that class, where it differs.
# Within a level, the most useful come first.

- { name: Detect Magic, level: 0, lists: [Bard, Cleric, Druid, Sorcerer, Wizard], school: Divination, range: 60 ft, components: "V, S",
    aim: personal,
    description: "Concentrate, for up to a minute a level, on a 60 ft cone. The first round tells you whether there is magic in it, the second how many auras, and the third where and how strong. Knowledge (arcana) at DC 15 + spell level names the school." }
- { name: Light, level: 0, lists: [Bard, Cleric, Druid, Sorcerer, Wizard], school: Evocation, range: Touch, components: "V, M/DF",
    targets: 1,
    description: "An object lights 20 ft, and 20 more dimly, for 10 minutes a level. Casting it again puts the last one out." }
- { name: Ray of Frost, level: 0, lists: [Sorcerer, Wizard], school: Evocation, range: 25 ft + 5 ft per 2 levels, components: "V, S",
    aim: ray, harmful: true, effect: damage, formula: 1d3, type: cold,
    description: "A ranged touch for 1d3 cold." }
- { name: Daze, level: 0, lists: [Bard, Sorcerer, Wizard], school: Enchantment, range: 25 ft + 5 ft per 2 levels, components: "V, S, M",
    harmful: true, targets: 1, save: will, lasts: round, count: 1, modifiers: [[condition, dazed]],
    description: "A humanoid of up to 4 Hit Dice makes a Will save or is dazed for a round. It cannot be dazed this way again for a minute." }
- { name: Stabilize, level: 0, targets: 1, lists: [Cleric, Druid], school: Conjuration, range: 25 ft + 5 ft per 2 levels, components: "V, S",
    effect: stabilise, livingOnly: true,
    description: "A dying creature becomes stable." }
- { name: Guidance, level: 0, targets: 1, lists: [Cleric, Druid], school: Divination, range: Touch, components: "V, S",
    lasts: minute, count: 1,
    description: "Within a minute, the target may add 1 (competence) to one attack, save or skill check, declared before rolling. End it then." }
- { name: Mage Hand, level: 0, lists: [Bard, Sorcerer, Wizard], school: Transmutation, range: 25 ft + 5 ft per 2 levels, components: "V, S",
    aim: personal,
    description: "While you concentrate, a loose mundane object of up to 5 lb floats where you point, 15 ft for each move action." }
- { name: Prestidigitation, level: 0, lists: [Bard, Sorcerer, Wizard], school: Universal, range: 10 ft, components: "V, S",
    aim: personal,
    description: "An hour of harmless tricks: lift a pound, clean, stain, warm, chill or flavour something small, or conjure a flimsy trinket." }
- { name: Acid Splash, level: 0, lists: [Sorcerer, Wizard], school: Conjuration, range: 25 ft + 5 ft per 2 levels, components: "V, S",
    aim: ray, harmful: true, effect: damage, formula: 1d3, type: acid,
    description: "A ranged touch for 1d3 acid. Spell resistance does not stop it." }
- { name: Resistance, level: 0, targets: 1, lists: [Bard, Cleric, Druid, Paladin 1, Sorcerer, Wizard], school: Abjuration, range: Touch, components: "V, S, M/DF",
    lasts: minute, count: 1, modifiers: [[bonus, save, 1, resistance]],
    description: "+1 resistance to saves for a minute." }
- { name: Read Magic, level: 0, lists: [Bard, Cleric, Druid, Paladin 1, Ranger 1, Sorcerer, Wizard], school: Divination, range: Personal, components: "V, S, F",
    aim: personal, lasts: tenMinutes,
    description: "For 10 minutes a level you can make out scrolls, spellbooks and runes, a page a minute, without setting them off. What you have once read stays legible to you." }
- { name: Dancing Lights, level: 0, lists: [Bard, Sorcerer, Wizard], school: Evocation, range: 100 ft + 10 ft per level, components: "V, S",
    aim: personal,
    description: "For a minute, up to four torch-bright lights go where you like, 100 ft a round, keeping within 10 ft of one point." }
- { name: Create Water, level: 0, lists: [Cleric, Druid, Paladin 1], school: Conjuration, range: 25 ft + 5 ft per 2 levels, components: "V, S",
    aim: personal,
    description: "Makes 2 gallons of clean water a level. What is not drunk is gone in a day." }
- { name: Flare, level: 0, lists: [Bard, Druid, Sorcerer, Wizard], school: Evocation, range: 25 ft + 5 ft per 2 levels, components: "V",
    harmful: true, targets: 1, save: fortitude, lasts: minute, count: 1, modifiers: [[condition, dazzled]],
    description: "One creature with eyes makes a Fortitude save or is dazzled for a minute." }

- { name: Cure Light Wounds, level: 1, targets: 1, lists: [Bard, Cleric, Druid, Paladin, Ranger 2], school: Conjuration, range: Touch, components: "V, S",
    effect: heal, livingOnly: true, formula: 1d8, step: 1, mostSteps: 5,
    description: "Heals 1d8 + caster level, up to +5. An undead takes it as damage instead, halved by a Will save: apply that yourself." }
- { name: Magic Missile, level: 1, lists: [Sorcerer, Wizard], school: Evocation, range: 100 ft + 10 ft per level, components: "V, S",
    harmful: true, effect: damage, formula: 1d4+1, type: force, darts: 1; 2 at 3; 3 at 5; 4 at 7; 5 at 9,
    description: "Darts of 1d4+1 force that never miss: one, and another at caster levels 3, 5, 7 and 9. They go in turn to your targets, who must be within 15 ft of each other." }
- { name: Bless, level: 1, lists: [Cleric, Paladin], school: Enchantment, range: 50 ft, components: "V, S, DF",
    aim: area, lasts: minute, modifiers: [[bonus, attack, 1, morale], [bonus, against-frightened, 1, morale]],
    description: "For a minute a level, you and your allies within 50 ft have +1 morale to attacks and to saves against being frightened. Add it yourself against other fear. It cancels Bane." }
- { name: Mage Armor, level: 1, targets: 1, lists: [Sorcerer, Wizard], school: Conjuration, range: Touch, components: "V, S, F",
    lasts: hour, modifiers: [[bonus, ac, 4, armour]],
    description: "+4 armour to AC for an hour a level. It weighs nothing, and stops even incorporeal attacks." }
- { name: Sleep, level: 1, lists: [Bard, Sorcerer, Wizard], school: Enchantment, range: 100 ft + 10 ft per level, components: "V, S, M",
    casting: round, aim: area, harmful: true, livingOnly: true, save: will, lasts: minute, modifiers: [[condition, unconscious]],
    description: "Target up to 4 Hit Dice of living creatures in a 10 ft burst, weakest first. Each makes a Will save or sleeps for a minute a level. End it for one who is hurt, or shaken awake with a standard action." }
- { name: Shield of Faith, level: 1, targets: 1, lists: [Cleric], school: Abjuration, range: Touch, components: "V, S, M",
    lasts: minute, modifiers: [[bonus, ac, 2; 3 at 6; 4 at 12; 5 at 18, deflection]],
    description: "+2 deflection to AC for a minute a level, and 1 more at caster levels 6, 12 and 18." }
- { name: Grease, level: 1, lists: [Bard, Sorcerer, Wizard], school: Conjuration, range: 25 ft + 5 ft per 2 levels, components: "V, S, M",
    aim: area, harmful: true, save: reflex, modifiers: [[condition, prone]],
    description: "A 10 ft square is slick for a minute a level. Those on it make a Reflex save or fall, and crossing takes half speed and DC 10 Acrobatics. Cast on a held object, a failed save drops it instead." }
- { name: Color Spray, level: 1, lists: [Sorcerer, Wizard], school: Illusion, range: 15 ft, components: "V, S, M",
    aim: area, harmful: true, save: will, modifiers: [[condition, stunned]],
    description: "Sighted creatures in a 15 ft cone make a Will save or are stunned for a round. Those of up to 4 Hit Dice are first blind and stunned for 1d4 rounds, and those of up to 2 are unconscious for 2d4 rounds before that. Add and end these yourself." }
- { name: Burning Hands, level: 1, lists: [Sorcerer, Wizard], school: Evocation, range: 15 ft, components: "V, S",
    aim: area, harmful: true, effect: damage, step: 1d4, type: fire, save: reflex, half: true,
    description: "A 15 ft cone of flame: 1d4 a level, up to 5d4, halved by a Reflex save. It sets tinder alight." }
- { name: Shield, level: 1, lists: [Sorcerer, Wizard], school: Abjuration, range: Personal, components: "V, S",
    aim: personal, lasts: minute, modifiers: [[bonus, ac, 4, shield]],
    description: "+4 shield to AC for a minute a level, with no hand used. Magic Missile cannot hurt you, which the GM must allow for." }
- { name: Divine Favor, level: 1, lists: [Cleric, Paladin], school: Evocation, range: Personal, components: "V, S, DF",
    aim: personal, lasts: minute, count: 1, modifiers: [[bonus, attack, &favour 1; 2 at 6; 3 at 9, luck], [damage, attack, *favour, luck]],
    description: "For a minute you have +1 luck to attacks and weapon damage: +2 from caster level 6, and +3 from 9." }
- { name: Protection from Evil, level: 1, lists: [Cleric, Paladin, Sorcerer, Wizard], school: Abjuration, range: Touch, components: "V, S, M/DF",
    lasts: minute,
    description: "For a minute a level, the target adds 2 to AC (deflection) and saves (resistance) against evil creatures: apply these yourself. Such creatures cannot newly possess or command it, nor touch it if they are summoned and it leaves them alone." }
- { name: Charm Person, level: 1, lists: [Bard, Sorcerer, Wizard], school: Enchantment, range: 25 ft + 5 ft per 2 levels, components: "V, S",
    harmful: true, targets: 1, save: will, lasts: hour,
    description: "A humanoid makes a Will save, at +5 if your side is threatening it, or takes you for a friend for an hour a level. Talking it into something against its nature is an opposed Charisma check. Hostility from your side ends it." }
- { name: Shocking Grasp, level: 1, lists: [Sorcerer, Wizard], school: Evocation, range: Touch, components: "V, S",
    aim: touch, harmful: true, effect: damage, step: 1d6, type: lightning,
    description: "A melee touch for 1d6 electricity a level, up to 5d6. Add 3 to hit one who wears or wields metal." }
- { name: Enlarge Person, level: 1, targets: 1, lists: [Sorcerer, Wizard], school: Transmutation, range: 25 ft + 5 ft per 2 levels, components: "V, S, M",
    casting: round, lasts: minute, modifiers: [[score, str, 2, size], [score, dex, -2], [bonus, attack, -1], [bonus, manoeuvre, 2], [bonus, ac, -1]],
    description: "A humanoid grows one size for a minute a level: +2 Strength, −2 Dexterity, and −1 to attacks and AC. Its longer reach and larger weapon dice are yours to apply, and its CMD is 2 more than is shown. The unwilling get a Fortitude save." }
- { name: Produce Flame, level: 1, lists: [Druid], school: Evocation, range: 0 ft, components: "V, S",
    aim: ray, harmful: true, effect: damage, formula: 1d6, step: 1, type: fire, lasts: minute, again: standard,
    description: "Fire sits in your hand for a minute a level, as bright as a torch. Throw it up to 120 ft, or strike with it, as a touch attack for 1d6 + caster level, up to +5. Each attack uses up one of its minutes: end it when they run out." }
- { name: Entangle, level: 1, lists: [Druid, Ranger], school: Transmutation, range: 400 ft + 40 ft per level, components: "V, S, DF",
    aim: area, harmful: true, save: reflex, lasts: minute, modifiers: [[condition, entangled]],
    description: "For a minute a level, the plants in a 40 ft radius are difficult ground and clutch at all in it: a Reflex save, or entangled. Those still free there save again as each of your turns ends. A move action and Strength or Escape Artist against the DC breaks loose." }
- { name: Faerie Fire, level: 1, lists: [Druid], school: Evocation, range: 400 ft + 40 ft per level, components: "V, S, DF",
    aim: area, harmful: true, lasts: minute, modifiers: [[bonus, stealth, -20]],
    description: "All in a 5 ft burst glow like candles for a minute a level. They have −20 to Stealth, and gain nothing from invisibility, Blur or ordinary darkness." }
- { name: Longstrider, level: 1, lists: [Druid, Ranger], school: Transmutation, range: Personal, components: "V, S, M",
    aim: personal, lasts: hour, modifiers: [[bonus, speed, 10, enhancement]],
    description: "You walk 10 ft faster for an hour a level." }
- { name: Magic Weapon, level: 1, targets: 1, lists: [Cleric, Paladin, Sorcerer, Wizard], school: Transmutation, range: Touch, components: "V, S, DF",
    lasts: minute, modifiers: [[bonus, main-hand, 1, enhancement], [damage, main-hand, 1, enhancement]],
    description: "A weapon is +1 to hit and damage for a minute a level. Target whoever holds it in their main hand." }
- { name: Cause Fear, level: 1, lists: [Bard, Cleric, Sorcerer, Wizard], school: Necromancy, range: 25 ft + 5 ft per 2 levels, components: "V, S",
    harmful: true, targets: 1, save: will, modifiers: [[condition, frightened]],
    description: "A living creature of up to 5 Hit Dice makes a Will save or is frightened: end it after 1d4 rounds. If it passes, make it shaken for a round." }
- { name: Bane, level: 1, lists: [Cleric], school: Enchantment, range: 50 ft, components: "V, S, DF",
    aim: area, harmful: true, save: will, lasts: minute, modifiers: [[bonus, attack, -1], [bonus, against-frightened, -1]],
    description: "Foes within 50 ft make a Will save or have −1 to attacks and to saves against being frightened, for a minute a level. Apply it yourself against other fear. It cancels Bless." }
- { name: Feather Fall, level: 1, lists: [Bard, Sorcerer, Wizard], school: Transmutation, range: 25 ft + 5 ft per 2 levels, components: "V",
    casting: free, lasts: round,
    description: "An immediate action. One falling Medium creature a level drifts down 60 ft a round and lands unhurt, if it does so within a round a level." }

- { name: Cure Moderate Wounds, level: 2, targets: 1, lists: [Bard, Cleric, Druid 3, Paladin 3, Ranger 3], school: Conjuration, range: Touch, components: "V, S",
    effect: heal, livingOnly: true, formula: 2d8, step: 1, mostSteps: 10,
    description: "Heals 2d8 + caster level, up to +10. An undead takes it as damage instead, halved by a Will save: apply that yourself." }
- { name: Scorching Ray, level: 2, lists: [Sorcerer, Wizard], school: Evocation, range: 25 ft + 5 ft per 2 levels, components: "V, S",
    aim: ray, harmful: true, effect: damage, formula: 4d6, type: fire, darts: 1; 2 at 7; 3 at 11,
    description: "A ranged touch for 4d6 fire. You have two rays from caster level 7 and three from 11. They go in turn to your targets, who must be within 30 ft of each other." }
- { name: Invisibility, level: 2, targets: 1, lists: [Bard, Sorcerer, Wizard], school: Illusion, range: Personal or touch, components: "V, S, M/DF",
    lasts: minute, modifiers: [[condition, invisible]],
    description: "The target and its gear vanish for a minute a level. End it when the target attacks, or casts a spell at a foe." }
- { name: Hold Person, level: 2, lists: [Bard, Cleric, Sorcerer 3, Wizard 3], school: Enchantment, range: 100 ft + 10 ft per level, components: "V, S, F/DF",
    harmful: true, targets: 1, save: will, repeatSave: true, lasts: round, modifiers: [[condition, paralyzed]],
    description: "A humanoid makes a Will save or is paralysed for a round a level. It spends each of its turns on another save." }
- { name: Bull's Strength, level: 2, targets: 1, lists: [Cleric, Druid, Paladin, Sorcerer, Wizard], school: Transmutation, range: Touch, components: "V, S, M/DF",
    lasts: minute, modifiers: [[score, str, 4, enhancement]],
    description: "+4 enhancement to Strength for a minute a level." }
- { name: Glitterdust, level: 2, lists: [Bard, Sorcerer, Wizard], school: Conjuration, range: 100 ft + 10 ft per level, components: "V, S, M",
    aim: area, harmful: true, save: will, repeatSave: true, lasts: round, modifiers: [[condition, blinded]],
    description: "All in a 10 ft radius make a Will save or are blind for a round a level, saving again as each of their turns ends. Whatever they roll, the dust shows up the invisible and costs 40 on Stealth." }
- { name: Mirror Image, level: 2, lists: [Bard, Sorcerer, Wizard], school: Illusion, range: Personal, components: "V, S",
    aim: personal, lasts: minute,
    description: "For a minute a level you have 1d4 doubles, and one more for every three levels, up to eight. A hit finds you or one of them at random. A double is gone when it is hit, or when an attack misses you by 5 or less." }
- { name: Barkskin, level: 2, targets: 1, lists: [Druid, Ranger], school: Transmutation, range: Touch, components: "V, S, DF",
    lasts: tenMinutes, modifiers: [[bonus, ac, 2; 3 at 6; 4 at 9; 5 at 12, hide]],
    description: "Natural armour is 2 higher for 10 minutes a level, and 1 more at caster levels 6, 9 and 12." }
- { name: Web, level: 2, lists: [Sorcerer, Wizard], school: Conjuration, range: 100 ft + 10 ft per level, components: "V, S, M",
    aim: area, harmful: true, save: reflex, lasts: tenMinutes, modifiers: [[condition, grappled]],
    description: "Webs strung between walls fill a 20 ft radius for 10 minutes a level. Those in them make a Reflex save or are grappled, until a manoeuvre or Escape Artist beats the DC as a standard action. The webs are difficult ground and give cover. Fire clears 5 ft a round, dealing 2d4 to anyone there." }
- { name: Aid, level: 2, targets: 1, lists: [Cleric], school: Enchantment, range: Touch, components: "V, S, DF",
    effect: tempHp, formula: 1d8, step: 1, mostSteps: 10, lasts: minute, modifiers: [[bonus, attack, 1, morale], [bonus, against-frightened, 1, morale]],
    description: "For a minute a level, the target has what Bless gives, and temporary hit points of 1d8 + caster level, up to +10. Take off any that are left when it ends." }
- { name: Sound Burst, level: 2, lists: [Bard, Cleric], school: Evocation, range: 25 ft + 5 ft per 2 levels, components: "V, S, F/DF",
    aim: area, harmful: true, effect: damage, formula: 1d8, type: thunder,
    description: "All in a 10 ft radius take 1d8 sonic damage. Those who can hear are also stunned for a round if they fail a Fortitude save, which you call for yourself." }
- { name: Cat's Grace, level: 2, targets: 1, lists: [Bard, Druid, Ranger, Sorcerer, Wizard], school: Transmutation, range: Touch, components: "V, S, M",
    lasts: minute, modifiers: [[score, dex, 4, enhancement]],
    description: "+4 enhancement to Dexterity for a minute a level." }
- { name: Bear's Endurance, level: 2, targets: 1, lists: [Cleric, Druid, Ranger, Sorcerer, Wizard], school: Transmutation, range: Touch, components: "V, S, M/DF",
    lasts: minute, modifiers: [[score, con, 4, enhancement]],
    description: "+4 enhancement to Constitution for a minute a level. Move the target's current hit points by 2 for each Hit Die as it starts and ends." }
- { name: Eagle's Splendor, level: 2, targets: 1, lists: [Bard, Cleric, Paladin, Sorcerer, Wizard], school: Transmutation, range: Touch, components: "V, S, M/DF",
    lasts: minute, modifiers: [[score, cha, 4, enhancement]],
    description: "+4 enhancement to Charisma for a minute a level. It earns no extra spells or daily uses, so leave any that appear unspent." }
- { name: Resist Energy (fire), level: 2, targets: 1, lists: [Cleric, Druid, Paladin, Ranger 1, Sorcerer, Wizard], school: Abjuration, range: Touch, components: "V, S, DF",
    lasts: tenMinutes, modifiers: [[reduce, fire, 10; 20 at 7; 30 at 11]],
    description: "For 10 minutes a level, each burn deals the target 10 less: 20 from caster level 7, and 30 from 11. Change the type for acid, cold, electricity or sonic." }
- { name: Blur, level: 2, lists: [Bard, Sorcerer, Wizard], school: Illusion, range: Touch, components: "V",
    lasts: minute,
    description: "For a minute a level, 20% of the attacks that rely on seeing the target miss it. Roll that yourself." }
- { name: Hideous Laughter, level: 2, lists: [Bard 1, Sorcerer, Wizard], school: Enchantment, range: 25 ft + 5 ft per 2 levels, components: "V, S, M",
    harmful: true, targets: 1, save: will, lasts: round, modifiers: [[condition, prone], [condition, dazed]],
    description: "A creature with Intelligence 3 or more makes a Will save, at +4 if its type is not yours, or lies laughing for a round a level. Its next turn can go on one more save: end it if that passes." }
- { name: Blindness/Deafness, level: 2, lists: [Bard, Cleric 3, Sorcerer, Wizard], school: Necromancy, range: 100 ft + 10 ft per level, components: "V",
    harmful: true, targets: 1, save: fortitude, lasts: permanent, modifiers: [[condition, blinded]],
    description: "A living creature makes a Fortitude save or is blind until you or other magic lift it. Change the condition to deafen it instead." }
- { name: Darkness, level: 2, lists: [Bard, Cleric, Sorcerer, Wizard], school: Evocation, range: Touch, components: "V, M/DF",
    targets: 1,
    description: "For a minute a level, it is one step darker within 20 ft of an object. Flames and lesser light spells do not help, but darkvision does." }

- { name: Fireball, level: 3, lists: [Sorcerer, Wizard], school: Evocation, range: 400 ft + 40 ft per level, components: "V, S, M",
    aim: area, harmful: true, effect: damage, step: 1d6, mostSteps: 10, type: fire, save: reflex, half: true,
    description: "A blast of 20 ft radius: 1d6 fire a level, up to 10d6, halved by a Reflex save." }
- { name: Haste, level: 3, lists: [Bard, Sorcerer, Wizard], school: Transmutation, range: 25 ft + 5 ft per 2 levels, components: "V, S, M",
    targets: level, lasts: round, modifiers: [[bonus, attack, 1], [bonus, ac, 1, dodge], [bonus, reflex, 1, dodge]],
    description: "One creature a level, all within 30 ft of each other, has +1 to attacks, AC and Reflex for a round a level. Each also moves 30 ft faster, but at most twice as fast, and adds a blow at its best bonus to a full attack: apply these yourself." }
- { name: Cure Serious Wounds, level: 3, targets: 1, lists: [Bard, Cleric, Druid 4, Paladin 4, Ranger 4], school: Conjuration, range: Touch, components: "V, S",
    effect: heal, livingOnly: true, formula: 3d8, step: 1, mostSteps: 15,
    description: "Heals 3d8 + caster level, up to +15. An undead takes it as damage instead, halved by a Will save: apply that yourself." }
- { name: Dispel Magic, level: 3, targets: 1, lists: [Bard, Cleric, Druid 4, Paladin, Sorcerer, Wizard], school: Abjuration, range: 100 ft + 10 ft per level, components: "V, S",
    effect: roll, formula: 1d20 + level,
    description: "Ends the highest spell on a creature or object whose caster level + 11 your roll reaches, or one that you name. The same roll can counter a casting, or still a magic item for 1d4 rounds. End the spell yourself." }
- { name: Lightning Bolt, level: 3, lists: [Sorcerer, Wizard], school: Evocation, range: 120 ft, components: "V, S, M",
    aim: area, harmful: true, effect: damage, step: 1d6, mostSteps: 10, type: lightning, save: reflex, half: true,
    description: "A 120 ft line: 1d6 electricity a level, up to 10d6, halved by a Reflex save." }
- { name: Fly, level: 3, targets: 1, lists: [Sorcerer, Wizard], school: Transmutation, range: Touch, components: "V, S, F",
    lasts: minute, modifiers: [[bonus, fly, level/2]],
    description: "For a minute a level the target flies 60 ft, or 40 in medium or heavy armour, and adds half your level to Fly. When it ends, the target sinks gently for 1d6 rounds before falling." }
- { name: Heroism, level: 3, targets: 1, lists: [Bard 2, Sorcerer, Wizard], school: Enchantment, range: Touch, components: "V, S",
    lasts: tenMinutes, modifiers: [[bonus, attack, 2, morale], [bonus, save, 2, morale]],
    description: "+2 morale to attacks and saves for 10 minutes a level. Add it to skill checks yourself." }
- { name: Prayer (allies), level: 3, lists: [Cleric, Paladin], school: Enchantment, range: 40 ft, components: "V, S, DF",
    aim: area, lasts: round, modifiers: [[bonus, attack, 1, luck], [damage, attack, 1, luck], [bonus, save, 1, luck], [bonus, check, 1, luck]],
    description: "For a round a level, you and your allies within 40 ft have +1 luck to attacks, weapon damage, saves and skills. Take it off a plain ability check. The same casting hinders foes: see Prayer (foes)." }
- { name: Prayer (foes), level: 3, lists: [Cleric, Paladin], school: Enchantment, range: 40 ft, components: "V, S, DF",
    aim: area, harmful: true, lasts: round, modifiers: [[bonus, attack, -1], [damage, attack, -1], [bonus, save, -1], [bonus, check, -1]],
    description: "For a round a level, foes within 40 ft have −1 to attacks, weapon damage, saves and skills, with no save. It is one spell with Prayer (allies), so if you cast both, take back a slot and the action." }
- { name: Suggestion, level: 3, lists: [Bard 2, Sorcerer, Wizard], school: Enchantment, range: 25 ft + 5 ft per 2 levels, components: "V, M",
    harmful: true, targets: 1, save: will, lasts: hour,
    description: "One who understands you makes a Will save or follows a short, plausible proposal, until it is done or an hour a level has passed. Anything plainly harmful fails." }
- { name: Bestow Curse, level: 3, lists: [Cleric, Sorcerer 4, Wizard 4], school: Necromancy, range: Touch, components: "V, S",
    aim: touch, harmful: true, targets: 1, save: will, lasts: permanent, modifiers: [[bonus, attack, -4], [bonus, save, -4], [bonus, check, -4]],
    description: "A melee touch, then a Will save or −4 to attacks, saves and checks for good. It can instead take 6 from one score, or half of all turns. Remove Curse lifts it, and Dispel Magic does not." }

- { name: Cure Critical Wounds, level: 4, targets: 1, lists: [Bard, Cleric, Druid 5], school: Conjuration, range: Touch, components: "V, S",
    effect: heal, livingOnly: true, formula: 4d8, step: 1, mostSteps: 20,
    description: "Heals 4d8 + caster level, up to +20. An undead takes it as damage instead, halved by a Will save: apply that yourself." }
- { name: Dimension Door, level: 4, lists: [Bard, Sorcerer, Wizard], school: Conjuration, range: 400 ft + 40 ft per level, components: "V",
    aim: personal,
    description: "You appear anywhere in range that you can picture or give directions to, with one willing companion for every three levels. Your turn then ends." }

- { name: Cone of Cold, level: 5, lists: [Sorcerer, Wizard], school: Evocation, range: 60 ft, components: "V, S, M",
    aim: area, harmful: true, effect: damage, step: 1d6, mostSteps: 15, type: cold, save: reflex, half: true,
    description: "A 60 ft cone: 1d6 cold a level, up to 15d6, halved by a Reflex save." }
- { name: Flame Strike, level: 5, lists: [Cleric, Druid 4], school: Evocation, range: 100 ft + 10 ft per level, components: "V, S, DF",
    aim: area, harmful: true, effect: damage, step: 1d6, mostSteps: 15, save: reflex, half: true,
    description: "A pillar 40 ft high and of 10 ft radius: 1d6 a level, up to 15d6, halved by a Reflex save. Half is fire and half divine. It is dealt with no type, so allow for fire resistance yourself." }

- { name: Heal, level: 6, targets: 1, lists: [Cleric, Druid 7], school: Conjuration, range: Touch, components: "V, S",
    effect: heal, livingOnly: true, formula: 10*level; 150 at 15,
    description: "Heals 10 a level, up to 150. It also cures ability damage, disease, poison and madness: take those off the target, with blinded, dazed, dazzled, deafened, exhausted, fatigued, nauseated, sickened and stunned." }
