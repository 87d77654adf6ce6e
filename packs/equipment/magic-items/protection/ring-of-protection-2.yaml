name: Ring of Protection +2
type: gear
slug: ring-of-protection-2
icon: power-ring
description: While worn, a +2 deflection bonus to AC.
price: 8000
modifiers:
  - { stat: ac, value: 2, type: deflection }
madeAs: ring
makerLevel: 6
makerSpells: [shield-of-faith]
