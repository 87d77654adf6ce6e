name: Mule
type: npc
slug: mule
icon: donkey
description: A strong, steady pack animal with a hard kick.
printed:
  cr: 1
  size: large
  creatureType: animal
  alignment: n
  hitDice: [{ count: 3, die: 8 }]
  hp: 22
  initiative: 1
  speed: { land: 30 }
  space: 10
  ac: { total: 13, touch: 10, flatFooted: 12, parts: [{ value: 3, source: natural }] }
  bab: 2
  grapple: 9
  attack: [{ name: hoof, bonus: [4], dice: 1d4, flat: 3 }]
  fullAttack: [[{ name: hoof, count: 2, bonus: [4], dice: 1d4, flat: 3 }]]
  saves: { fort: 6, ref: 4, will: 1 }
  abilities: { str: 16, dex: 13, con: 17, int: 2, wis: 11, cha: 6 }
  skills: { listen: 6, spot: 6 }
  feats: [Alertness, Endurance]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - scent
  - name: Surefooted
    type: feat
    slug: surefooted
    icon: body-balance
    kind: special
    description: It has +2 on Dexterity checks to keep its footing.
    modifiers:
      - { stat: check.dex, value: 2, type: racial, note: to keep its footing }
