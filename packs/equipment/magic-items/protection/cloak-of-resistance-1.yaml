name: Cloak of Resistance +1
type: gear
slug: cloak-of-resistance-1
icon: cloak
description: While worn, a +1 resistance bonus on every saving throw.
price: 1000
weight: 1
modifiers:
  - { stat: save, value: 1, type: resistance }
madeAs: wondrous
makerLevel: 5
makerSpells: [resistance]
