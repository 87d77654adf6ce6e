name: Trident
type: weapon
slug: trident
icon: trident
description: A three-pronged spear that can be thrown. Readied against a charge, it deals double damage.
price: 15
weight: 4
proficiency: martial
hands: one-handed
damage: 1d8
damageTypes: [piercing]
increment: 10
