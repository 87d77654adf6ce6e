name: Cloak of Charisma +4
type: gear
slug: cloak-of-charisma-4
icon: cape
description: While worn, a +4 enhancement bonus to Charisma.
price: 16000
weight: 2
modifiers:
  - { stat: cha, value: 4, type: enhancement }
madeAs: wondrous
makerLevel: 8
makerSpells: [eagles-splendor]
