name: Amulet of Natural Armor +3
type: gear
slug: amulet-of-natural-armor-3
icon: tribal-pendant
description: While worn, a +3 enhancement bonus to natural armor.
price: 18000
modifiers:
  - { stat: ac, value: 3, type: natural-enhancement }
madeAs: wondrous
makerLevel: 9
makerSpells: [barkskin]
