# Names and figures from the SRD 5.1 (CC-BY-4.0). See NOTICE.md.
- name: Cloud Giant
  is: huge giant
  hd: 16d12
  scores: [27, 10, 22, 12, 16, 16]
  challenge: 9
  fixedAc: 14
  speed: 40
  proficient: [con-save, wis-save, cha-save, insight, perception]
  notes: "Neutral good (50%) or neutral evil (50%). AC: natural armour. Senses: passive Perception 17. Languages: Common, Giant."
  attacks:
    - { name: Morningstar, damage: [3d8 piercing], reach: 10 }
    - { name: Rock, damage: [4d10 bludgeoning], properties: [held], ranged: true, range: [60, 240], ability: str }
  features:
    - Keen Smell
    - Innate Spellcasting
    - { name: Multiattack, routine: [Morningstar, Morningstar] }
  spells:
    - { name: Detect Magic, source: innate }
    - { name: Fog Cloud, source: innate }
    - { name: Light, source: innate }
    - { name: Feather Fall, source: innate, uses: { max: 3 } }
    - { name: Fly, source: innate, uses: { max: 3 } }
    - { name: Misty Step, source: innate, uses: { max: 3 } }
    - { name: Telekinesis, source: innate, uses: { max: 3 } }
    - { name: Control Weather, source: innate, uses: { max: 1 } }
    - { name: Gaseous Form, source: innate, uses: { max: 1 } }

- name: Ettin
  is: large giant
  hd: 10d10
  scores: [21, 8, 17, 6, 10, 8]
  challenge: 4
  fixedAc: 12
  speed: 40
  darkvision: 60
  expert: [perception]
  notes: "Chaotic evil. AC: natural armour. Senses: passive Perception 14. Languages: Giant, Orc."
  attacks:
    - { name: Battleaxe, damage: [2d8 slashing] }
    - { name: Morningstar, damage: [2d8 piercing] }
  features:
    - Two Heads
    - Wakeful
    - { name: Multiattack, routine: [Battleaxe, Morningstar] }

- name: Fire Giant
  is: huge giant
  hd: 13d12
  scores: [25, 9, 23, 10, 14, 13]
  challenge: 9
  fixedAc: 18
  proficient: [dex-save, con-save, cha-save, athletics, perception]
  immune: [fire]
  notes: "Lawful evil. AC: plate. Senses: passive Perception 16. Languages: Giant."
  attacks:
    - { name: Greatsword, damage: [6d6 slashing], reach: 10 }
    - { name: Rock, damage: [4d10 bludgeoning], properties: [held], ranged: true, range: [60, 240], ability: str }
  features:
    - { name: Multiattack, routine: [Greatsword, Greatsword] }

- name: Frost Giant
  is: huge giant
  hd: 12d12
  scores: [23, 9, 21, 9, 10, 12]
  challenge: 8
  fixedAc: 15
  speed: 40
  proficient: [con-save, wis-save, cha-save, athletics, perception]
  immune: [cold]
  notes: "Neutral evil. AC: patchwork armour. Senses: passive Perception 13. Languages: Giant."
  attacks:
    - { name: Greataxe, damage: [3d12 slashing], reach: 10 }
    - { name: Rock, damage: [4d10 bludgeoning], properties: [held], ranged: true, range: [60, 240], ability: str }
  features:
    - { name: Multiattack, routine: [Greataxe, Greataxe] }

- name: Hill Giant
  is: huge giant
  hd: 10d12
  scores: [21, 8, 19, 5, 9, 6]
  challenge: 5
  fixedAc: 13
  speed: 40
  proficient: [perception]
  notes: "Chaotic evil. AC: natural armour. Senses: passive Perception 12. Languages: Giant."
  attacks:
    - { name: Greatclub, damage: [3d8 bludgeoning], reach: 10 }
    - { name: Rock, damage: [3d10 bludgeoning], properties: [held], ranged: true, range: [60, 240], ability: str }
  features:
    - { name: Multiattack, routine: [Greatclub, Greatclub] }

- name: Ogre
  is: large giant
  hd: 7d10
  scores: [19, 8, 16, 5, 7, 7]
  challenge: 2
  fixedAc: 11
  speed: 40
  darkvision: 60
  notes: "Chaotic evil. AC: hide. Senses: passive Perception 8. Languages: Common, Giant."
  attacks:
    - { name: Greatclub, damage: [2d8 bludgeoning] }
    - { name: Javelin, damage: [2d6 piercing], range: [30, 120], properties: [thrown] }

- name: Oni
  is: large giant
  hd: 13d10
  scores: [19, 11, 16, 14, 12, 15]
  challenge: 7
  fixedAc: 16
  darkvision: 60
  proficient: [dex-save, con-save, wis-save, cha-save, arcana, perception]
  expert: [deception]
  notes: "Lawful evil. AC: chain mail. Speed: fly 30. Senses: passive Perception 14. Languages: Common, Giant."
  attacks:
    - { name: Claw, damage: [1d8 slashing], magical: true, description: Only in its true form. }
    - { name: Glaive, damage: [2d10 slashing], reach: 10, magical: true }
    - { name: Glaive (Small or Medium form), damage: [1d10 slashing], reach: 10, magical: true }
  features:
    - Innate Spellcasting
    - Magic Weapons
    - Regeneration
    - { name: Multiattack, routine: [Glaive, Glaive] }
    - { name: Multiattack (claws), like: Multiattack, routine: [Claw, Claw] }
    - { name: Change Shape, description: "Becomes a Small or Medium humanoid, a Large giant or itself. Only its size changes, and of its gear only the glaive shrinks to suit. Death undoes both." }
  spells:
    - { name: Darkness, source: innate }
    - { name: Invisibility, source: innate }
    - { name: Charm Person, source: innate, uses: { max: 1 } }
    - { name: Cone of Cold, source: innate, uses: { max: 1 } }
    - { name: Gaseous Form, source: innate, uses: { max: 1 } }
    - { name: Sleep, source: innate, uses: { max: 1 } }

- name: Stone Giant
  is: huge giant
  hd: 11d12
  scores: [23, 15, 20, 10, 12, 9]
  challenge: 7
  fixedAc: 17
  speed: 40
  darkvision: 60
  proficient: [dex-save, con-save, wis-save, perception]
  expert: [athletics]
  notes: "Neutral. AC: natural armour. Senses: passive Perception 14. Languages: Giant."
  attacks:
    - { name: Greatclub, damage: [3d8 bludgeoning], reach: 15 }
    - { name: Rock, damage: [4d10 bludgeoning], properties: [held], ranged: true, range: [60, 240], ability: str, rider: { harmful: true, save: str-save, dc: 17, modifiers: [[condition, prone]] } }
  features:
    - Stone Camouflage
    - { name: Multiattack, routine: [Greatclub, Greatclub] }
    - { name: Rock Catching, action: { casting: reaction, aim: personal }, description: "Roll its Dexterity save against a thrown boulder or the like: 10 or more catches it, and no bludgeoning damage is taken." }

- name: Storm Giant
  is: huge giant
  hd: 20d12
  scores: [29, 14, 20, 16, 18, 18]
  challenge: 13
  fixedAc: 16
  speed: 50
  proficient: [str-save, con-save, wis-save, cha-save, arcana, athletics, history, perception]
  resist: [cold]
  immune: [lightning, thunder]
  notes: "Chaotic good. AC: scale mail. Speed: swim 50. Senses: passive Perception 19. Languages: Common, Giant."
  attacks:
    - { name: Greatsword, damage: [6d6 slashing], reach: 10 }
    - { name: Rock, damage: [4d12 bludgeoning], properties: [held], ranged: true, range: [60, 240], ability: str }
  features:
    - Amphibious
    - Innate Spellcasting
    - { name: Multiattack, routine: [Greatsword, Greatsword] }
    - { name: Lightning Strike, uses: { max: 1, per: recharge, recharge: 5 }, action: { aim: area, harmful: true, effect: damage, formula: 12d8, type: lightning, save: dex-save, dc: 17, half: true }, description: "Strikes a spot in sight within 500 feet, catching all within 10 feet of it." }
  spells:
    - { name: Detect Magic, source: innate }
    - { name: Feather Fall, source: innate }
    - { name: Levitate, source: innate }
    - { name: Light, source: innate }
    - { name: Control Weather, source: innate, uses: { max: 3 } }
    - { name: Water Breathing, source: innate, uses: { max: 3 } }

- name: Troll
  is: large giant
  hd: 8d10
  scores: [18, 13, 20, 7, 9, 7]
  challenge: 5
  fixedAc: 15
  darkvision: 60
  proficient: [perception]
  notes: "Chaotic evil. AC: natural armour. Senses: passive Perception 12. Languages: Giant."
  attacks:
    - { name: Bite, damage: [1d6 piercing] }
    - { name: Claw, damage: [2d6 slashing] }
  features:
    - Keen Smell
    - { name: Regeneration, description: Heals 10 as each of its turns starts. Switch this off for one turn after acid or fire hurts it. At 0 it is truly dead only if it then misses a turn of healing; otherwise put it back on 10. }
    - { name: Multiattack, routine: [Bite, Claw, Claw] }
