name: Amulet of Natural Armor +2
type: gear
slug: amulet-of-natural-armor-2
icon: tribal-pendant
description: While worn, a +2 enhancement bonus to natural armor.
price: 8000
modifiers:
  - { stat: ac, value: 2, type: natural-enhancement }
madeAs: wondrous
makerLevel: 6
makerSpells: [barkskin]
