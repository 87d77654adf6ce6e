name: Heavy Pick
type: weapon
slug: pick-heavy
icon: war-pick
description: A long steel beak made for punching through armor.
price: 8
weight: 6
proficiency: martial
hands: one-handed
damage: 1d6
damageTypes: [piercing]
multiplier: 4
