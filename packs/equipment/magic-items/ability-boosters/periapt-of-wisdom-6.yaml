name: Periapt of Wisdom +6
type: gear
slug: periapt-of-wisdom-6
icon: gem-pendant
description: While worn, a +6 enhancement bonus to Wisdom.
price: 36000
modifiers:
  - { stat: wis, value: 6, type: enhancement }
madeAs: wondrous
makerLevel: 8
makerSpells: [owls-wisdom]
