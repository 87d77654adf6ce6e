name: Ring of Protection +1
type: gear
slug: ring-of-protection-1
icon: power-ring
description: While worn, a +1 deflection bonus to AC.
price: 2000
modifiers:
  - { stat: ac, value: 1, type: deflection }
madeAs: ring
makerLevel: 5
makerSpells: [shield-of-faith]
