name: Gnome Hooked Hammer
type: weapon
slug: hammer-gnome-hooked
icon: claw-hammer
description: A hammer at one end and a hook at the other; martial to a gnome. Both ends can strike, as a one-handed
  and a light weapon. It can trip a foe, and may be dropped to avoid being tripped in return.
price: 20
weight: 6
proficiency: exotic
hands: two-handed
damage: 1d8
damageTypes: [bludgeoning]
multiplier: 3
otherDamage: 1d6
otherMultiplier: 4
otherDamageTypes: [piercing]
properties: [trip]
