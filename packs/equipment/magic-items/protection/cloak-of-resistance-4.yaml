name: Cloak of Resistance +4
type: gear
slug: cloak-of-resistance-4
icon: cloak
description: While worn, a +4 resistance bonus on every saving throw.
price: 16000
weight: 1
modifiers:
  - { stat: save, value: 4, type: resistance }
madeAs: wondrous
makerLevel: 12
makerSpells: [resistance]
