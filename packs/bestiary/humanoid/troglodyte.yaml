name: Troglodyte
type: npc
slug: troglodyte
icon: troglodyte
description: A reeking cave reptile that blends with the rock, throws javelins from hiding and then rushes in.
printed:
  cr: 1
  size: medium
  creatureType: humanoid
  subtypes: [reptilian]
  alignment: ce
  languages: Draconic
  hitDice: [{ count: 2, die: 8 }]
  hp: 13
  initiative: -1
  speed: { land: 30 }
  space: 5
  ac: { total: 15, touch: 9, flatFooted: 15, parts: [{ value: 6, source: natural }] }
  bab: 1
  grapple: 1
  attack:
    - { name: club, bonus: [1], dice: 1d6 }
    - { name: claw, bonus: [1], dice: 1d4 }
    - { name: javelin, bonus: [1], ranged: true, dice: 1d6 }
  fullAttack:
    - - { name: club, bonus: [1], dice: 1d6 }
      - { name: claw, bonus: [-1], dice: 1d4 }
      - { name: bite, bonus: [-1], dice: 1d4 }
    - [{ name: claw, count: 2, bonus: [1], dice: 1d4 }, { name: bite, bonus: [-1], dice: 1d4 }]
    - [{ name: javelin, bonus: [1], ranged: true, dice: 1d6 }]
  saves: { fort: 5, ref: -1, will: 0 }
  abilities: { str: 10, dex: 9, con: 14, int: 8, wis: 10, cha: 10 }
  skills: { hide: 5, listen: 3 }
  feats: [Weapon Focus (javelin)]
  bonusFeats: [Multiattack]
  modifiers: [{ stat: sense.darkvision, value: 90 }]
items:
  - slug: stench
    note: Within 30 ft; DC 13; for 10 rounds.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 30, centred: true }
        only: [vs:living]
        traits: [poison]
        save: { type: fort, result: negates, dc: 11 + @con }
        effects: [{ kind: lasting, conditions: [sickened], length: 10, unit: round }]
  - name: Camouflage
    type: feat
    slug: camouflage
    icon: hidden
    kind: special
    description: It has a further +4 on Hide checks among rocks or underground.
    modifiers: [{ stat: skill.hide, value: 4, type: racial, note: among rocks or underground }]
