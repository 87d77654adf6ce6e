name: Cloak of Charisma +2
type: gear
slug: cloak-of-charisma-2
icon: cape
description: While worn, a +2 enhancement bonus to Charisma.
price: 4000
weight: 2
modifiers:
  - { stat: cha, value: 2, type: enhancement }
madeAs: wondrous
makerLevel: 8
makerSpells: [eagles-splendor]
