name: Cloak of Resistance +2
type: gear
slug: cloak-of-resistance-2
icon: cloak
description: While worn, a +2 resistance bonus on every saving throw.
price: 4000
weight: 1
modifiers:
  - { stat: save, value: 2, type: resistance }
madeAs: wondrous
makerLevel: 6
makerSpells: [resistance]
