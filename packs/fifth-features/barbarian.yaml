# Names and figures from the SRD 5.1 (CC-BY-4.0). See NOTICE.md.
- name: Rage
  description: A minute of fury, in which you cannot cast or concentrate, and which heavy armour makes useless. End it early if a turn ends with no attack made and no damage taken since your last. The extra damage is only for blows struck with Strength.
  uses: { max: 2; 3 at 3; 4 at 6; 5 at 12; 6 at 17; 99 at 20 }
  action:
    casting: bonus
    aim: personal
    lasts: minute
    modifiers: [[damage, melee, 2; 3 at 9; 4 at 16], [advantage, str], [advantage, str-save], [resist, bludgeoning], [resist, piercing], [resist, slashing], [whileAwake]]
- name: Unarmored Defense (Barbarian)
  description: Out of armour, Constitution adds to your AC as well as Dexterity. A shield still counts.
  modifiers: [[armourBase, unarmoured, 10 + con]]
- name: Reckless Attack
  description: Switch this on from your first attack until your next turn starts. Your Strength melee attacks that turn have advantage, and so does everyone who attacks you.
  modifiers: [[advantage, melee], [advantage, attacked]]
  equipped: false
- name: Danger Sense
  description: You dodge what you see coming, with advantage on the Dexterity save. Switch this off for an unseen threat, or while blinded, deafened or incapacitated.
  modifiers: [[advantage, dex-save]]
- name: Fast Movement
  description: You are 10 feet faster. Switch this off in heavy armour.
  modifiers: [[bonus, speed, 10]]
- name: Feral Instinct
  description: Roll initiative with advantage. Surprise does not cost you your first turn if you open it by raging.
  modifiers: [[advantage, initiative]]
- name: Brutal Critical
  description: Your melee critical hits roll the weapon's die once more, twice more from level 13 and three times from 17.
  modifiers: [[criticalDice, melee, 1; 2 at 13; 3 at 17]]
- name: Relentless Rage
  description: A blow that would drop you mid-rage, short of killing you, leaves you on 1 hit point if you pass a Constitution save. The DC starts at 10 and climbs by 5 with each try until you rest.
- name: Persistent Rage
  description: A lull no longer ends your rage. It runs its minute unless you are knocked out or let it go.
- name: Indomitable Might
  description: No Strength check of yours totals less than your Strength score.
- name: Primal Champion
  description: Strength and Constitution each rise by 4, and may reach 24.
  modifiers: [[score, str, 4], [score, con, 4]]
- name: Path of the Berserker
  description: A barbarian's path of fury for its own sake, paid for in exhaustion.
- name: Frenzy
  description: Declare a frenzy as you rage, and on each later turn of it use this for one more melee weapon attack. Take a level of exhaustion afterwards.
  action: { casting: bonus, aim: personal, lasts: round, modifiers: [[bonus, attacks, 1]] }
- name: Mindless Rage
  description: Switch this on while you rage. Charm and fear cannot take hold, and any already on you waits until the rage is over.
  modifiers: [[proof, charmed], [proof, frightened]]
  equipped: false
- name: Intimidating Presence
  description: Cow someone within 30 feet who sees or hears you. Further actions keep the fear going with no new save, while they stay in sight and within 60 feet. One who resists is safe from it for a day.
  action: { harmful: true, targets: 1, save: wis-save, ability: cha, lasts: nextTurn, modifiers: [[condition, frightened]] }
- name: Retaliation
  description: When someone within 5 feet hurts you, your reaction buys a melee weapon attack in return.
