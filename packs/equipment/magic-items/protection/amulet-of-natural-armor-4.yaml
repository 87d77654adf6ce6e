name: Amulet of Natural Armor +4
type: gear
slug: amulet-of-natural-armor-4
icon: tribal-pendant
description: While worn, a +4 enhancement bonus to natural armor.
price: 32000
modifiers:
  - { stat: ac, value: 4, type: natural-enhancement }
madeAs: wondrous
makerLevel: 12
makerSpells: [barkskin]
