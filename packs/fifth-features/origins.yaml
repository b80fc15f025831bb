# Names and figures from the SRD 5.1 (CC-BY-4.0). See NOTICE.md. The last five are Hardtack's own.
- name: Dwarven Resilience
  description: Poison does you half damage, and you save against it with advantage.
  modifiers: [[resist, poison], [advantage, against-poisoned]]
- name: Dwarven Stride
  description: Heavy armour never slows you, however little your Strength.
  modifiers: [[bearsArmour, "", 2]]
- name: Stonecunning
  description: For History checks on who worked a piece of stone, count double your proficiency bonus, trained or not.
- name: Dwarven Toughness
  description: Every level brings one more hit point.
  modifiers: [[bonus, hp, level]]
- name: Fey Ancestry
  description: You save against charms with advantage, and no spell can send you to sleep.
  modifiers: [[advantage, against-charmed]]
- name: Trance
  description: Four hours of waking reverie serve you for a night's sleep.
- name: Lucky
  description: Roll again, once, when an attack, check or save comes up a natural 1.
- name: Brave
  description: You save against fear with advantage.
  modifiers: [[advantage, against-frightened]]
- name: Halfling Nimbleness
  description: Anyone bigger than you is no bar to your path.
- name: Naturally Stealthy
  description: Someone bigger than you is cover enough to hide behind.
- name: Gnome Cunning
  description: Against magic, your Intelligence, Wisdom and Charisma saves have advantage. Switch this off for a threat that is not magical.
  modifiers: [[advantage, int-save], [advantage, wis-save], [advantage, cha-save]]
- name: Artificer's Lore
  description: For History checks on enchanted, alchemical or mechanical things, count double your proficiency bonus.
- name: Tinker
  description: With tinker's tools, an hour and 10 gp, you build a clockwork toy, a fire starter or a music box. Up to three run at once, each for a day unless you spend an hour on it.
- name: Relentless Endurance
  description: A blow that would drop you, short of killing you, leaves you on 1 hit point. It is offered as the blow lands.
  modifiers: [[endure]]
  uses: { max: 1 }
- name: Savage Attacks
  description: Your melee critical hits roll the weapon's die once more.
  modifiers: [[criticalDice, melee, 1]]
- name: Hellish Resistance
  description: Fire does you half damage.
  modifiers: [[resist, fire]]
- name: Infernal Legacy
  description: Your blood gives you Thaumaturgy, then Hellish Rebuke at level 3 and Darkness at 5, each of those once between long rests. They go by Charisma, and the rebuke is cast at 2nd level.
- name: Draconic Ancestry (Red)
  description: You resist fire, and can breathe it in a 15-foot cone.
  modifiers: [[resist, fire]]
  uses: { max: 1, per: short }
  action: &breath { aim: area, harmful: true, effect: damage, formula: 2d6; 3d6 at 6; 4d6 at 11; 5d6 at 16, type: fire, save: dex-save, half: true, ability: con }
- name: Draconic Ancestry (Gold)
  description: You resist fire, and can breathe it in a 15-foot cone.
  modifiers: [[resist, fire]]
  uses: { max: 1, per: short }
  action: { <<: *breath, type: fire, save: dex-save }
- name: Draconic Ancestry (Brass)
  description: You resist fire, and can breathe it in a line 30 feet long and 5 wide.
  modifiers: [[resist, fire]]
  uses: { max: 1, per: short }
  action: { <<: *breath, type: fire, save: dex-save }
- name: Draconic Ancestry (White)
  description: You resist cold, and can breathe it in a 15-foot cone.
  modifiers: [[resist, cold]]
  uses: { max: 1, per: short }
  action: { <<: *breath, type: cold, save: con-save }
- name: Draconic Ancestry (Silver)
  description: You resist cold, and can breathe it in a 15-foot cone.
  modifiers: [[resist, cold]]
  uses: { max: 1, per: short }
  action: { <<: *breath, type: cold, save: con-save }
- name: Draconic Ancestry (Blue)
  description: You resist lightning, and can breathe it in a line 30 feet long and 5 wide.
  modifiers: [[resist, lightning]]
  uses: { max: 1, per: short }
  action: { <<: *breath, type: lightning, save: dex-save }
- name: Draconic Ancestry (Bronze)
  description: You resist lightning, and can breathe it in a line 30 feet long and 5 wide.
  modifiers: [[resist, lightning]]
  uses: { max: 1, per: short }
  action: { <<: *breath, type: lightning, save: dex-save }
- name: Draconic Ancestry (Black)
  description: You resist acid, and can breathe it in a line 30 feet long and 5 wide.
  modifiers: [[resist, acid]]
  uses: { max: 1, per: short }
  action: { <<: *breath, type: acid, save: dex-save }
- name: Draconic Ancestry (Copper)
  description: You resist acid, and can breathe it in a line 30 feet long and 5 wide.
  modifiers: [[resist, acid]]
  uses: { max: 1, per: short }
  action: { <<: *breath, type: acid, save: dex-save }
- name: Draconic Ancestry (Green)
  description: You resist poison, and can breathe it in a 15-foot cone.
  modifiers: [[resist, poison]]
  uses: { max: 1, per: short }
  action: { <<: *breath, type: poison, save: con-save }
- name: Shelter of the Faithful
  description: Temples of your faith tend you and your companions for nothing but the cost of materials, and will house and feed you. Your own temple's priests will do you favours that carry no risk.
- name: Old Campaigner
  description: You can read a camp, a column or a battlefield for numbers, discipline and pay. Common soldiers will share a fire and their grievances with you.
- name: Sexton's Eye
  description: A look at a corpse or a grave tells you roughly how old it is, and whether it has been disturbed. Any churchyard will give you a night's shelter for a morning's digging.
- name: Back Ways
  description: After a day in settled country you know its unwatched paths, its keepers' rounds, and which cottage will buy game without asking.
- name: Leechcraft
  description: You can name a common sickness or tell a wound that is turning bad. Poor folk will pay for your knife in bed, board and gossip.
- name: Faded Name
  description: You know the great houses by their arms, feuds and debts. Your name will get you one hearing in a noble hall, though seldom a second.
