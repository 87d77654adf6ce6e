name: Periapt of Wisdom +2
type: gear
slug: periapt-of-wisdom-2
icon: gem-pendant
description: While worn, a +2 enhancement bonus to Wisdom.
price: 4000
modifiers:
  - { stat: wis, value: 2, type: enhancement }
madeAs: wondrous
makerLevel: 8
makerSpells: [owls-wisdom]
