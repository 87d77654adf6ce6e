name: Amulet of Health +2
type: gear
slug: amulet-of-health-2
icon: heart-necklace
description: While worn, a +2 enhancement bonus to Constitution.
price: 4000
modifiers:
  - { stat: con, value: 2, type: enhancement }
madeAs: wondrous
makerLevel: 8
makerSpells: [bears-endurance]
