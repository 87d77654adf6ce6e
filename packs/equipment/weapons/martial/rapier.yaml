name: Rapier
type: weapon
slug: rapier
icon: piercing-sword
description: A slender thrusting blade. Weapon Finesse applies to it, and a second hand adds no damage.
price: 20
weight: 2
proficiency: martial
hands: one-handed
damage: 1d6
damageTypes: [piercing]
threat: 18
properties: [finesse]
