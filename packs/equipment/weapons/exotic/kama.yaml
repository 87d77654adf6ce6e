name: Kama
type: weapon
slug: kama
icon: kusarigama
description: A short blade set at a right angle to its handle. A monk can flurry with it. It can trip a foe, and may
  be dropped to avoid being tripped in return.
price: 2
weight: 2
proficiency: exotic
hands: light
damage: 1d6
damageTypes: [slashing]
properties: [monk, trip]
