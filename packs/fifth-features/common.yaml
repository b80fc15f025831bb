# Names and figures from the SRD 5.1 (CC-BY-4.0). See NOTICE.md. The prosthetics are Hardtack's own.
- name: Dodge
  description: Switch this on when you spend your action dodging, until your next turn starts.
  modifiers: [[disadvantage, attacked], [advantage, dex-save]]
  equipped: false
- name: Bless
  description: Switch this on while the spell lasts.
  modifiers: [[bonus, attack, 1d4], [bonus, save, 1d4]]
- name: Hunter's Mark
  description: Switch this on while you attack your quarry.
  modifiers: [[damage, attack, 1d6]]
  equipped: false
- name: Extra Attack
  description: Your Attack action is two attacks. Having this from a second class adds nothing.
  modifiers: [[attacks, "", 2]]
- name: Evasion
  description: Where a Dexterity save would halve damage, passing spares you all of it and failing spares you half.
  modifiers: [[evasion, always]]
- name: Uncanny Dodge
  description: Spend your reaction to take half from one hit, provided that you see who dealt it. It is offered as the hit lands.
  action: { casting: reaction, aim: personal, modifiers: [[halveHit, attack]] }
- name: Land's Stride
  description: Rough ground and thorns neither slow nor hurt you unless they are magical. Save with advantage when enchanted plants try to hold you.
- name: Archery
  description: A fighting style that gives +2 to hit with ranged weapons.
  modifiers: [[bonus, ranged-weapon, "2"]]
- name: Defense
  description: A fighting style that gives +1 AC in any suit of armour.
  modifiers: [[bonus, ac-armoured, 1]]
- name: Dueling
  description: A fighting style that gives +2 damage with a lone one-handed melee weapon. A shield is allowed.
  modifiers: [[damage, one-handed, 2]]
- name: Great Weapon Fighting
  description: A fighting style for two-handed and versatile melee weapons swung with both hands. Damage dice showing 1 or 2 may be rerolled once, by hand.
- name: Protection
  description: A fighting style for a shield. Your reaction gives disadvantage to one attack on someone else within 5 feet, if you see the attacker.
  action: { casting: reaction }
- name: Two-Weapon Fighting
  description: A fighting style that puts your full weight behind the second blade, so its damage gains your ability modifier.
  modifiers: [[offHandAbility]]
- name: Grappler
  description: Needs Strength 13. Switch this on for advantage against someone you hold. An action and a second grapple check pins them, leaving you both restrained until the hold breaks.
  kind: feat
  modifiers: [[advantage, attack]]
  equipped: false
- name: Wooden Leg
  description: A strapped-on peg that keeps you upright on a lost or ruined leg, at half speed. Switch it off when you unbuckle it.
  kind: item
  modifiers: [[condition, supported]]
- name: Iron Hook
  description: It stands in for a lost hand, well enough to manage a shield or steady a haft. It also makes a poor weapon.
  kind: item
  modifiers: [[gainHand]]
  action: { aim: touch, harmful: true, effect: damage, formula: 1d4 + mod, type: piercing, ability: str }
