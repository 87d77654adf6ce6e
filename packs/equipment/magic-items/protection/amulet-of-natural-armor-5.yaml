name: Amulet of Natural Armor +5
type: gear
slug: amulet-of-natural-armor-5
icon: tribal-pendant
description: While worn, a +5 enhancement bonus to natural armor.
price: 50000
modifiers:
  - { stat: ac, value: 5, type: natural-enhancement }
madeAs: wondrous
makerLevel: 15
makerSpells: [barkskin]
