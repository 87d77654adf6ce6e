name: Cloak of Resistance +3
type: gear
slug: cloak-of-resistance-3
icon: cloak
description: While worn, a +3 resistance bonus on every saving throw.
price: 9000
weight: 1
modifiers:
  - { stat: save, value: 3, type: resistance }
madeAs: wondrous
makerLevel: 9
makerSpells: [resistance]
