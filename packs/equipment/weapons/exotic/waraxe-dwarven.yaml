name: Dwarven Waraxe
type: weapon
slug: waraxe-dwarven
icon: war-axe
description: A massive axe, exotic in one hand and martial in two. To a dwarf it is martial either way.
price: 30
weight: 8
proficiency: exotic
hands: one-handed
damage: 1d10
damageTypes: [slashing]
multiplier: 3
