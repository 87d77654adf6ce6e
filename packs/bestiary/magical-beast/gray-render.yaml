name: Gray Render
type: npc
slug: gray-render
icon: monster-grasp
description: A hunched, six-eyed hulk. It sometimes adopts other creatures, bringing them meat and killing whatever
  threatens them. Its reach is 10 ft.
printed:
  cr: 8
  size: large
  creatureType: magical-beast
  alignment: n
  hitDice: [{ count: 10, die: 10 }]
  hp: 125
  initiative: 0
  speed: { land: 30 }
  space: 10
  ac: { total: 19, touch: 9, flatFooted: 19, parts: [{ value: 10, source: natural }] }
  bab: 10
  grapple: 20
  attack: [{ name: bite, bonus: [15], dice: 2d6, flat: 6 }]
  fullAttack:
    - - { name: bite, bonus: [15], dice: 2d6, flat: 6 }
      - { name: claw, count: 2, bonus: [10], dice: 1d6, flat: 3 }
  saves: { fort: 14, ref: 7, will: 4 }
  abilities: { str: 23, dex: 10, con: 24, int: 3, wis: 12, cha: 8 }
  skills: { hide: 2, spot: 10, survival: 3 }
  feats: [Cleave, Power Attack, Improved Bull Rush, Track]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.lowLight }, { stat: sense.scent }]
items:
  - { slug: improved-grab, note: With its bite. }
  - name: Rend
    type: feat
    slug: rend
    icon: bestial-fangs
    kind: special
    description: When it wins a grapple check after a bite, it tears the foe for 2d6+9 damage.
    actions:
      - { intent: harm, time: free, range: touch, effects: [{ kind: damage, amount: 2d6+9, type: slashing }] }
  - scent
