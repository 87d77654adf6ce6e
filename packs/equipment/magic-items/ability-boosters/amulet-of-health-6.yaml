name: Amulet of Health +6
type: gear
slug: amulet-of-health-6
icon: heart-necklace
description: While worn, a +6 enhancement bonus to Constitution.
price: 36000
modifiers:
  - { stat: con, value: 6, type: enhancement }
madeAs: wondrous
makerLevel: 8
makerSpells: [bears-endurance]
