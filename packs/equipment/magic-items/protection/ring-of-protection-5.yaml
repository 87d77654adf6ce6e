name: Ring of Protection +5
type: gear
slug: ring-of-protection-5
icon: power-ring
description: While worn, a +5 deflection bonus to AC.
price: 50000
modifiers:
  - { stat: ac, value: 5, type: deflection }
madeAs: ring
makerLevel: 15
makerSpells: [shield-of-faith]
