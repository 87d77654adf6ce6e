name: Greatsword
type: weapon
slug: greatsword
icon: two-handed-sword
description: A sword nearly as tall as its wielder.
price: 50
weight: 8
proficiency: martial
hands: two-handed
damage: 2d6
damageTypes: [slashing]
threat: 19
