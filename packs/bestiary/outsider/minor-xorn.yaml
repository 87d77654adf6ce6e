name: Minor Xorn
type: npc
slug: minor-xorn
icon: rock-golem
description: A stony barrel three feet tall, with three arms, three eyes and a mouth on top. It swims through rock and
  wants only your gems and metal, which it smells at 20 ft.
printed:
  cr: 3
  size: small
  creatureType: outsider
  subtypes: [extraplanar, earth]
  alignment: n
  languages: Common, Terran
  hitDice: [{ count: 3, die: 8 }]
  hp: 22
  initiative: 0
  speed: { land: 20, burrow: 20 }
  space: 5
  ac: { total: 23, touch: 11, flatFooted: 23, parts: [{ value: 12, source: natural }] }
  bab: 3
  grapple: 1
  attack: [{ name: bite, bonus: [6], dice: 2d8, flat: 2 }]
  fullAttack:
    - - { name: bite, bonus: [6], dice: 2d8, flat: 2 }
      - { name: claw, count: 3, bonus: [4], dice: 1d3, flat: 1 }
  saves: { fort: 5, ref: 3, will: 3 }
  abilities: { str: 15, dex: 10, con: 15, int: 10, wis: 11, cha: 10 }
  skills:
    hide: 10
    intimidate: 3
    knowledge-dungeoneering: 6
    listen: 6
    move-silently: 3
    search: 6
    spot: 8
    survival: 6
  feats: [Multiattack, Toughness]
  modifiers:
    - { stat: dr.bludgeoning, value: 5 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.cold }
    - { stat: immune.fire }
    - { stat: resist.electricity, value: 10 }
    - { stat: sense.tremorsense, value: 60 }
items:
  - all-around-vision
  - earth-glide
  - tremorsense
