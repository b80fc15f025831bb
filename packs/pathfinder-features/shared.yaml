# Names and figures from the Pathfinder RPG Core Rulebook: Open Game Content. See NOTICE.md.
- { name: Evasion, modifiers: [[evasion, on-success]], description: "A passed Reflex save for half damage leaves you unhurt. Switch this off if you are helpless, or in armour too heavy for your class." }
- { name: Improved Evasion, modifiers: [[evasion, always]], description: "As Evasion, and even a failed save halves the damage." }
- { name: Uncanny Dodge, modifiers: [[proof, flat-footed]], description: "You are never flat-footed. You also keep your Dexterity to AC against an invisible attacker, which the GM must allow for." }
- { name: Improved Uncanny Dodge, description: "Nobody flanks you, except a rogue at least four levels above you." }
- { name: Trap Sense, description: "Against traps, add a third of your class level to Reflex saves and AC." }
- { name: Wild Empathy, description: "Spend a minute within 30 ft of an animal to sway it as Diplomacy would. Roll d20 + class level + Charisma modifier." }
- { name: Woodland Stride, description: "Natural undergrowth neither slows nor hurts you." }
- { name: Timeless Body, description: "Age takes nothing more from your scores and magic cannot age you, though your span is no longer." }
- { name: Arcane Bond, description: "Take a familiar or a bonded object. Once a day the object casts any spell that you know, with no slot. Casting without it takes concentration at DC 20 + the spell's level." }
