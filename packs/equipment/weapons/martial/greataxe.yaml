name: Greataxe
type: weapon
slug: greataxe
icon: battle-axe
description: A huge axe that needs both hands and plenty of room.
price: 20
weight: 12
proficiency: martial
hands: two-handed
damage: 1d12
damageTypes: [slashing]
multiplier: 3
