name: Cloak of Resistance +5
type: gear
slug: cloak-of-resistance-5
icon: cloak
description: While worn, a +5 resistance bonus on every saving throw.
price: 25000
weight: 1
modifiers:
  - { stat: save, value: 5, type: resistance }
madeAs: wondrous
makerLevel: 15
makerSpells: [resistance]
