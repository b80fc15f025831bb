# Names and figures from the SRD 5.1 (CC-BY-4.0). See NOTICE.md.
- name: Divine Sense
  description: Until your next turn ends, you can place and tell apart celestials, fiends and undead within 60 feet, unless wholly covered. You feel holy and defiled ground too.
  uses: { max: 1 + cha }
  action: { aim: personal, lasts: nextTurn }
- name: Lay on Hands
  description: Heal by touch, for as many points as you choose to spend. Five points may instead cure one disease or poison, by hand. Undead and constructs get nothing from it.
  uses: { max: 5*level, cost: 0 }
  action: { targets: 1, effect: heal, livingOnly: true, formula: spent }
- name: Spellcasting (Paladin)
  description: After a long rest, prepare any paladin spells that you have slots for, as many as half your level plus Charisma modifier. You cast with Charisma and a holy symbol.
- name: Divine Smite
  description: A melee hit offers 2d8 radiant damage for your lowest spell slot, with a d8 for each level above the first, up to 5d8, and one more against the undead. Add that d8 by hand against a fiend, and any for a higher slot.
  modifiers: [[smite]]
- name: Divine Health
  description: You never catch a disease.
- name: Channel Divinity (Paladin)
  description: The power that your oath's rites draw on. If you are also a cleric, the two share the larger pool and are not added.
  uses: { max: 1, per: short }
- name: Aura of Protection
  description: While you are conscious, your saves gain your Charisma modifier; switch it off when you are not. With a modifier below 1, put 1 in its place in the editor. Friends within 10 feet add it by hand, and within 30 from level 18.
  modifiers: [[bonus, str-save, cha], [bonus, dex-save, cha], [bonus, con-save, cha], [bonus, int-save, cha], [bonus, wis-save, cha], [bonus, cha-save, cha]]
- name: Aura of Courage
  description: While you are conscious, fear has no hold on you or on friends within 10 feet, or 30 from level 18. Theirs is by hand.
  modifiers: [[proof, frightened]]
- name: Improved Divine Smite
  description: Every hit of your melee weapons carries a little holy fire, on top of any smite.
  modifiers: [[damage, melee, 1d8, radiant]]
- name: Cleansing Touch
  description: Lift one spell from yourself or from someone willing whom you touch.
  uses: { max: cha }
  action: { aim: target }
- name: Oath of Devotion
  description: A paladin's vow to be honest, brave, merciful and dutiful. Its spells are always prepared.
- name: Sacred Weapon
  description: For a minute the weapon in your main hand is magical, lights 20 feet brightly, and gains your Charisma modifier to hit. With a modifier below 1, put 1 in its place in the editor. End it if you let go.
  uses: { from: Channel Divinity (Paladin) }
  action: { aim: personal, lasts: minute, modifiers: [[bonus, main-hand, cha], [whileAwake]] }
- name: Turn the Unholy
  description: Target the fiends and undead within 30 feet that see or hear you. Those that fail must flee, keep 30 feet off and take no reactions, dodging only if cornered. End it on any that is damaged.
  uses: { from: Channel Divinity (Paladin) }
  action: { aim: area, harmful: true, save: wis-save, lasts: minute }
- name: Aura of Devotion
  description: While you are conscious, no charm works on you or on friends within 10 feet, or 30 from level 18. Theirs is by hand.
  modifiers: [[proof, charmed]]
- name: Purity of Spirit
  description: Protection from Evil and Good is on you for good, with no casting.
- name: Holy Nimbus
  description: You blaze with daylight to 30 feet for a minute. Deal 10 radiant damage to each enemy whose turn begins in it, and save with advantage against the spells of fiends and undead.
  uses: { max: 1 }
  action: { aim: personal, lasts: minute }
