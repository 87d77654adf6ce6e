name: Periapt of Wisdom +4
type: gear
slug: periapt-of-wisdom-4
icon: gem-pendant
description: While worn, a +4 enhancement bonus to Wisdom.
price: 16000
modifiers:
  - { stat: wis, value: 4, type: enhancement }
madeAs: wondrous
makerLevel: 8
makerSpells: [owls-wisdom]
