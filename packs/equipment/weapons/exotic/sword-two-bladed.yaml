name: Two-Bladed Sword
type: weapon
slug: sword-two-bladed
icon: dervish-swords
description: Two blades that share a grip. Both ends can strike, as a one-handed and a light weapon.
price: 100
weight: 10
proficiency: exotic
hands: two-handed
damage: 1d8
damageTypes: [slashing]
threat: 19
otherDamage: 1d8
otherDamageTypes: [slashing]
