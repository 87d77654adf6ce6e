name: Elder Xorn
type: npc
slug: elder-xorn
icon: rock-golem
description: A stony barrel eight feet tall, with three arms, three eyes and a mouth on top. It swims through rock and
  wants only your gems and metal, which it smells at 20 ft. Its reach is 10 ft.
printed:
  cr: 8
  size: large
  creatureType: outsider
  subtypes: [extraplanar, earth]
  alignment: n
  languages: Common, Terran
  hitDice: [{ count: 15, die: 8 }]
  hp: 130
  initiative: 0
  speed: { land: 20, burrow: 20 }
  space: 10
  ac: { total: 25, touch: 9, flatFooted: 25, parts: [{ value: 16, source: natural }] }
  bab: 15
  grapple: 26
  attack: [{ name: bite, bonus: [21], dice: 4d8, flat: 7 }]
  fullAttack:
    - - { name: bite, bonus: [21], dice: 4d8, flat: 7 }
      - { name: claw, count: 3, bonus: [19], dice: 1d6, flat: 3 }
  saves: { fort: 13, ref: 9, will: 9 }
  abilities: { str: 25, dex: 10, con: 19, int: 10, wis: 11, cha: 10 }
  skills:
    hide: 14
    intimidate: 18
    knowledge-dungeoneering: 18
    listen: 18
    move-silently: 18
    search: 22
    spot: 22
    survival: 18
  feats: [Awesome Blow, Great Cleave, Improved Bull Rush, Multiattack, Power Attack, Toughness]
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
