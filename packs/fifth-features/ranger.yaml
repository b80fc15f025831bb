# Names and figures from the SRD 5.1 (CC-BY-4.0). See NOTICE.md.
- name: Favored Enemy
  description: Name a type of creature, or two humanoid peoples, and learn their language. Name another at levels 6 and 14. Switch this on to track them or to recall what you know of them.
  modifiers: [[advantage, survival], [advantage, int]]
  equipped: false
- name: Natural Explorer
  description: Name a kind of country, and another at levels 6 and 10. There your trained Intelligence and Wisdom checks about it double their proficiency, and your party is neither slowed nor lost. You also stay watchful while busy, sneak at full pace alone, forage double, and read number, size and age from tracks.
- name: Spellcasting (Ranger)
  description: You cast the spells that you know with Wisdom. Each new level lets you trade one for another.
- name: Primeval Awareness
  description: Mark off a slot, and for a minute per level you feel whether any undead, fiend, fey, dragon, elemental, celestial or aberration is about. It reaches a mile, or six in your own country, and tells neither where nor how many.
  action: { aim: personal }
- name: Hide in Plain Sight
  description: After a minute with mud and leaves, switch this on while you keep utterly still against a tree, a wall or the like.
  modifiers: [[bonus, stealth, 10]]
  equipped: false
- name: Vanish
  description: Hiding takes only your bonus action. Nothing but magic can follow your trail, unless you mean it to.
  action: { casting: bonus, aim: personal }
- name: Feral Senses
  description: Not seeing a target gives you no disadvantage. Unless blinded or deafened, you can place anything invisible within 30 feet that has not hidden.
- name: Foe Slayer
  description: Switch this on against a favoured enemy, for more damage once in your turn. You may add the same to one attack roll instead, by hand.
  modifiers: [[damage, attack, wis]]
  oncePerTurn: true
  equipped: false
- name: Hunter
  description: A ranger who studies how to kill what threatens the settled lands, and picks a tactic at levels 3, 7, 11 and 15.
- name: Colossus Slayer
  description: Switch this on against a target that is already hurt. One weapon hit in a turn bites deeper.
  modifiers: [[damage, attack, 1d8]]
  oncePerTurn: true
  equipped: false
- name: Giant Killer
  description: Hit or miss, an attack on you by something Large or bigger within 5 feet lets you strike back with your reaction, if you see it.
- name: Horde Breaker
  description: Use this to follow a weapon attack in your turn with a free one, at another foe standing within 5 feet of the first.
  uses: { max: 1, per: turn }
  action: { casting: free, aim: personal, lasts: round, modifiers: [[bonus, attacks, 1]] }
- name: Escape the Horde
  description: Switch this on as you break away, since opportunity attacks on you have disadvantage.
  modifiers: [[disadvantage, attacked]]
  equipped: false
- name: Multiattack Defense
  description: Once something hits you, switch this on against the rest of its attacks that turn.
  modifiers: [[bonus, ac, 4]]
  equipped: false
- name: Steel Will
  description: You save against fear with advantage.
  modifiers: [[advantage, against-frightened]]
- name: Volley
  description: For one action, shoot once at everyone you choose within 10 feet of a spot in sight and range. Each shot takes its own roll and ammunition.
- name: Whirlwind Attack
  description: For one action, strike once at everyone you choose within 5 feet, rolling for each.
- name: Stand Against the Tide
  description: When an enemy's melee attack misses you, your reaction makes it repeat the attack on someone else whom you pick.
  action: { casting: reaction, harmful: true }
