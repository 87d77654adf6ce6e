name: Longspear
type: weapon
slug: longspear
icon: spear-feather
description: A point on a very long shaft. It strikes at 10 ft, but not at an adjacent foe. Readied against a charge,
  it deals double damage.
price: 5
weight: 9
proficiency: simple
hands: two-handed
damage: 1d8
damageTypes: [piercing]
multiplier: 3
properties: [reach]
