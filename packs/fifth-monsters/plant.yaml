# Names and figures from the SRD 5.1 (CC-BY-4.0). See NOTICE.md.
- name: Awakened Shrub
  is: small plant
  hd: 3d6
  scores: [3, 8, 11, 10, 10, 6]
  challenge: 0
  speed: 20
  resist: [piercing]
  vulnerable: [fire]
  notes: "Unaligned. Senses: passive Perception 10. Languages: one of its maker's."
  attacks:
    - { name: Rake, damage: [1d4 slashing], properties: [finesse] }
  features: [False Appearance]

- name: Awakened Tree
  is: huge plant
  hd: 7d12
  scores: [19, 6, 15, 10, 10, 7]
  challenge: 2
  fixedAc: 13
  speed: 20
  resist: [bludgeoning, piercing]
  vulnerable: [fire]
  thickHide: true
  notes: "Unaligned. AC: natural armour. Senses: passive Perception 10. Languages: one of its maker's."
  attacks:
    - { name: Slam, damage: [3d6 bludgeoning], reach: 10 }
  features: [False Appearance]

- name: Shambling Mound
  is: large plant
  hd: 16d10
  scores: [18, 8, 16, 5, 10, 5]
  challenge: 5
  fixedAc: 15
  speed: 20
  proficient: [stealth]
  resist: [cold, fire]
  immune: [lightning]
  conditionImmune: [blinded]
  notes: "Unaligned. AC: natural armour. Speed: swim 20. Senses: blindsight 60 (blind past that), passive Perception 10.\nImmune to exhaustion."
  attacks:
    - { name: Slam, damage: [2d8 bludgeoning] }
  features:
    - Lightning Absorption
    - { name: Multiattack, routine: [Slam, Slam], description: "If both hit the same Medium or smaller target, use Engulf on it." }
    - { name: Engulf, action: { casting: free, harmful: true, modifiers: [[condition, grappled], [condition, blinded], [condition, restrained]] }, description: "Swallows up one Medium or smaller victim that it holds, who cannot breathe and is carried along; use Crush each round. Escape DC 14. Free after both Slams hit, and otherwise its action." }
    - { name: Crush, action: { casting: free, harmful: true, effect: damage, formula: 2d8+4, type: bludgeoning, save: con-save, dc: 14 }, description: "Use as its turn starts, on the one it has engulfed." }

- name: Shrieker
  is: medium plant
  hd: 3d8
  scores: [1, 1, 10, 1, 3, 1]
  challenge: 0
  speed: 0
  conditionImmune: [blinded, frightened]
  notes: "Unaligned. Senses: blindsight 30 (blind past that), passive Perception 6."
  features:
    - False Appearance
    - { name: Shriek, action: { casting: reaction, aim: personal }, description: "Screams, to be heard 300 feet off, while a creature or bright light is within 30 feet and for 1d4 rounds more." }

- name: Treant
  is: huge plant
  hd: 12d12
  scores: [23, 8, 21, 12, 16, 12]
  challenge: 9
  fixedAc: 16
  resist: [bludgeoning, piercing]
  vulnerable: [fire]
  thickHide: true
  notes: "Chaotic good. AC: natural armour. Senses: passive Perception 13. Languages: Common, Druidic, Elvish, Sylvan."
  attacks:
    - { name: Slam, damage: [3d6 bludgeoning] }
    - { name: Rock, damage: [4d10 bludgeoning], properties: [held], ranged: true, range: [60, 180], ability: str }
  features:
    - False Appearance
    - Siege Monster
    - { name: Multiattack, routine: [Slam, Slam] }
    - { name: Animate Trees, uses: { max: 1 }, action: { aim: personal }, description: "Wakes two trees in sight within 60 feet as allies: mute treants with Intelligence and Charisma 1 and only a Slam. Each roots again after a day, when the treant dies or is over 120 feet off, or for its bonus action." }

- name: Violet Fungus
  is: medium plant
  hd: 4d8
  scores: [3, 1, 10, 1, 3, 1]
  challenge: 0.25
  speed: 5
  conditionImmune: [blinded, frightened]
  notes: "Unaligned. Senses: blindsight 30 (blind past that), passive Perception 6."
  attacks:
    - { name: Rotting Touch, damage: [1d8 necrotic], reach: 10, abilityShare: 0, attackBonus: 4 }
  features:
    - False Appearance
    - { name: Multiattack, modifiers: [[attacks, "", 4]], action: { casting: free, aim: personal, effect: roll, formula: 1d4 }, description: "Roll this, and click Rotting Touch that many times." }
