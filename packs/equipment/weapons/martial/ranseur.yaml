name: Ranseur
type: weapon
slug: ranseur
icon: sharp-halberd
description: A long spear with side prongs that catch blades. It strikes at 10 ft, but not at an adjacent foe. It
  gives +2 on the opposed roll to disarm.
price: 10
weight: 12
proficiency: martial
hands: two-handed
damage: 2d4
damageTypes: [piercing]
multiplier: 3
properties: [reach]
