name: Dwarven Urgrosh
type: weapon
slug: urgrosh-dwarven
icon: axe-sword
description: An axe with a spear point on its butt; martial to a dwarf. Both ends can strike, as a one-handed and a
  light weapon. Its point, readied against a charge, deals double damage.
price: 50
weight: 12
proficiency: exotic
hands: two-handed
damage: 1d8
damageTypes: [slashing]
multiplier: 3
otherDamage: 1d6
otherMultiplier: 3
otherDamageTypes: [piercing]
