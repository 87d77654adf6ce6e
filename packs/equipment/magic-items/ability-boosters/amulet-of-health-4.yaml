name: Amulet of Health +4
type: gear
slug: amulet-of-health-4
icon: heart-necklace
description: While worn, a +4 enhancement bonus to Constitution.
price: 16000
modifiers:
  - { stat: con, value: 4, type: enhancement }
madeAs: wondrous
makerLevel: 8
makerSpells: [bears-endurance]
