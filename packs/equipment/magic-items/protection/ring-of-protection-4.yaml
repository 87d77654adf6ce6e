name: Ring of Protection +4
type: gear
slug: ring-of-protection-4
icon: power-ring
description: While worn, a +4 deflection bonus to AC.
price: 32000
modifiers:
  - { stat: ac, value: 4, type: deflection }
madeAs: ring
makerLevel: 12
makerSpells: [shield-of-faith]
