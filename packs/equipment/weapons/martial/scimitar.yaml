name: Scimitar
type: weapon
slug: scimitar
icon: crescent-blade
description: A curved sword that draws long cuts.
price: 15
weight: 4
proficiency: martial
hands: one-handed
damage: 1d6
damageTypes: [slashing]
threat: 18
