name: Kukri
type: weapon
slug: kukri
icon: curvy-knife
description: A heavy knife, bent forward and sharp on the inner edge.
price: 8
weight: 2
proficiency: martial
hands: light
damage: 1d4
damageTypes: [slashing]
threat: 18
