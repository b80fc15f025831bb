# Names and figures from the Pathfinder RPG Core Rulebook: Open Game Content. See NOTICE.md.
- { name: Animal Companion, description: "A beast of your choosing travels with you and grows as you do. Give it a sheet of its own. A ranger's is that of a druid three levels lower." }
- { name: Nature Sense, modifiers: [[bonus, knowledge-nature, 2], [bonus, survival, 2]], description: "+2 to Knowledge (nature) and Survival." }
- { name: Trackless Step, description: "In the wild you leave a trail only if you wish to." }
- { name: Resist Nature's Lure, description: "Add 4 to saves against the powers of fey, and magic that works through plants." }
- { name: Wild Shape, ofClass: Druid, uses: { max: level/2 - 1; 99 at 20 }, action: { aim: personal, lasts: hour }, description: "Become an animal that you know, for an hour a level, with its attacks and no speech. A Small one gives +2 Dexterity and +1 natural armour, and a Medium one +2 Strength and +2 natural armour: apply these yourself. Larger and smaller beasts and elementals come from level 6, and plants from 8. At 20 there is no daily limit." }
- { name: Venom Immunity, modifiers: [[immune, poison]], description: "No poison affects you." }
- { name: A Thousand Faces, description: "In your own shape you can change your looks at will, as with Alter Self." }
