name: Ring of Protection +3
type: gear
slug: ring-of-protection-3
icon: power-ring
description: While worn, a +3 deflection bonus to AC.
price: 18000
modifiers:
  - { stat: ac, value: 3, type: deflection }
madeAs: ring
makerLevel: 9
makerSpells: [shield-of-faith]
