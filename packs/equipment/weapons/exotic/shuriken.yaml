name: Shuriken
type: weapon
slug: shuriken
icon: shuriken
description: Throwing stars, sold by the five and drawn as freely as ammunition. They are useless in melee. A monk can
  flurry with them.
price: 0.2
weight: 0.1
quantity: 5
proficiency: exotic
hands: ranged
damage: 1d2
damageTypes: [piercing]
increment: 10
properties: [monk]
modifiers: [{ stat: quickReload, when: [this-weapon] }]
