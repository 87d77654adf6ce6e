name: Lance
type: weapon
slug: lance
icon: mounted-knight
description: A rider's spear, held in one hand while mounted. From a charging mount it deals double damage. It strikes
  at 10 ft, but not at an adjacent foe.
price: 10
weight: 10
proficiency: martial
hands: two-handed
damage: 1d8
damageTypes: [piercing]
multiplier: 3
properties: [reach]
modifiers: [{ stat: damageTimes, when: [this-weapon, melee, toggle:charging, toggle:mounted, "!full-attack"] }]
