name: Amulet of Natural Armor +1
type: gear
slug: amulet-of-natural-armor-1
icon: tribal-pendant
description: While worn, a +1 enhancement bonus to natural armor.
price: 2000
modifiers:
  - { stat: ac, value: 1, type: natural-enhancement }
madeAs: wondrous
makerLevel: 5
makerSpells: [barkskin]
