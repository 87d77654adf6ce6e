name: Average Xorn
type: npc
slug: average-xorn
icon: rock-golem
description: A stony barrel five feet tall, with three arms, three eyes and a mouth on top. It swims through rock and
  wants only your gems and metal, which it smells at 20 ft.
printed:
  cr: 6
  size: medium
  creatureType: outsider
  subtypes: [extraplanar, earth]
  alignment: n
  languages: Common, Terran
  hitDice: [{ count: 7, die: 8 }]
  hp: 48
  initiative: 0
  speed: { land: 20, burrow: 20 }
  space: 5
  ac: { total: 24, touch: 10, flatFooted: 24, parts: [{ value: 14, source: natural }] }
  bab: 7
  grapple: 10
  attack: [{ name: bite, bonus: [10], dice: 4d6, flat: 3 }]
  fullAttack:
    - - { name: bite, bonus: [10], dice: 4d6, flat: 3 }
      - { name: claw, count: 3, bonus: [8], dice: 1d4, flat: 1 }
  saves: { fort: 7, ref: 5, will: 5 }
  abilities: { str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 10 }
  skills:
    hide: 10
    intimidate: 10
    knowledge-dungeoneering: 10
    listen: 10
    move-silently: 10
    search: 10
    spot: 10
    survival: 10
  feats: [Multiattack, Power Attack, Toughness]
  bonusFeats: [Cleave]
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
