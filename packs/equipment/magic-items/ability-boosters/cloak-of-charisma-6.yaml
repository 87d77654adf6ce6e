name: Cloak of Charisma +6
type: gear
slug: cloak-of-charisma-6
icon: cape
description: While worn, a +6 enhancement bonus to Charisma.
price: 36000
weight: 2
modifiers:
  - { stat: cha, value: 6, type: enhancement }
madeAs: wondrous
makerLevel: 8
makerSpells: [eagles-splendor]
