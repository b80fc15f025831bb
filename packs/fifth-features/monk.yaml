# Names and figures from the SRD 5.1 (CC-BY-4.0). See NOTICE.md.
- name: Unarmored Defense (Monk)
  description: With neither armour nor shield, Wisdom adds to your AC as well as Dexterity.
  modifiers: [[armourBase, unshielded, 10 + wis]]
- name: Martial Arts
  description: With no armour or shield, your fists and monk weapons may use Dexterity and this die. Those are shortswords, and simple melee weapons that are not heavy or two-handed. After an Attack action with them, use this for one more unarmed strike.
  modifiers: [[martialArts, "", 1d4; 1d6 at 5; 1d8 at 11; 1d10 at 17]]
  action: { casting: bonus, harmful: true }
  routine: [Unarmed]
- name: Ki
  description: The points that your techniques spend, whose saves go by Wisdom. They return with a rest that includes half an hour's meditation.
  uses: { max: level, per: short }
- name: Flurry of Blows
  description: Follow your Attack action at once with two unarmed strikes.
  uses: { from: Ki }
  action: { casting: bonus, harmful: true }
  routine: [Unarmed, Unarmed]
- name: Patient Defense
  description: Dodge until your next turn starts, and keep your action.
  uses: { from: Ki }
  action: { casting: bonus, aim: personal, lasts: round, modifiers: [[disadvantage, attacked], [advantage, dex-save]] }
- name: Step of the Wind
  description: Dash or Disengage, and jump twice as far this turn.
  uses: { from: Ki }
  action: { casting: bonus, aim: personal }
- name: Unarmored Movement
  description: You are faster unburdened, so switch this off with armour or a shield. From level 9 you can run over walls and water, as long as you keep moving.
  modifiers: [[bonus, speed, 10; 15 at 6; 20 at 10; 25 at 14; 30 at 18]]
- name: Deflect Missiles
  description: When a ranged weapon hits you, you are offered this roll off its damage. If none is left and a hand is free, you catch the missile, and 1 ki throws it straight back as a monk weapon with range 20/60.
  action: { casting: reaction, aim: personal, modifiers: [[soften, ranged, 1d10 + dex + level]] }
- name: Slow Fall
  description: Take this much off the damage of a fall.
  action: { casting: reaction, aim: personal, effect: roll, formula: 5*level }
- name: Stunning Strike
  description: Use this after a melee hit, to stun its victim until your next turn ends.
  uses: { from: Ki }
  action: { casting: free, harmful: true, targets: 1, save: con-save, lasts: nextTurn, modifiers: [[condition, stunned]] }
- name: Ki-Empowered Strikes
  description: Your bare blows hurt whatever only magic weapons can. Overrule such resistance by hand.
- name: Stillness of Mind
  description: Clear your head of one charm or one fear, and take the condition off.
  action: { aim: personal }
- name: Purity of Body
  description: Neither poison nor disease has any hold on you.
  modifiers: [[immune, poison], [proof, poisoned]]
- name: Tongue of the Sun and Moon
  description: You follow any speech, and anyone with a language follows yours.
- name: Diamond Soul
  description: You are proficient in every save. Use this to roll a failed one again, and abide by the result.
  uses: { from: Ki }
  action: { casting: free, aim: personal }
- name: Timeless Body (Monk)
  description: You need no food or drink. Age still kills you in the end, but it never weakens you, and magic cannot hasten it.
- name: Empty Body
  description: Fade from sight for a minute, resisting every damage but force. For 8 ki you can instead cast Astral Projection on yourself alone, with no materials.
  uses: { from: Ki, cost: 4 }
  action:
    aim: personal
    lasts: minute
    modifiers: [[condition, invisible], [resist, bludgeoning], [resist, piercing], [resist, slashing], [resist, acid], [resist, cold], [resist, fire], [resist, lightning], [resist, necrotic], [resist, poison], [resist, psychic], [resist, radiant], [resist, thunder]]
- name: Perfect Self
  description: If a fight starts with your ki all spent, take 4 points back.
- name: Way of the Open Hand
  description: A monk's tradition of throws, locks and bare-handed mastery.
- name: Open Hand Technique
  description: Each hit of a Flurry of Blows may trip its victim, which this rolls. It may instead shove them 15 feet on a failed Strength save, or deny them reactions until your next turn ends.
  action: { casting: free, harmful: true, targets: 1, save: dex-save, modifiers: [[condition, prone]] }
- name: Wholeness of Body
  description: Turn your ki inward and mend yourself.
  uses: { max: 1 }
  action: { aim: personal, effect: heal, formula: 3*level }
- name: Tranquility
  description: You rise from each long rest under a Sanctuary spell at your ki DC. It holds until the next, unless you break it.
- name: Quivering Palm
  description: Use this on an unarmed hit to mark one victim at a time, for your level in days. Later, from anywhere on the same plane, an action forces a Constitution save. Failure drops them to 0 hit points, and success costs 10d10 necrotic damage.
  uses: { from: Ki, cost: 3 }
  action: { casting: free, harmful: true, targets: 1 }
