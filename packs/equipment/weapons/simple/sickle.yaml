name: Sickle
type: weapon
slug: sickle
icon: sickle
description: A reaper's hook, made sturdy enough for a fight. It can trip a foe, and may be dropped to avoid being
  tripped in return.
price: 6
weight: 2
proficiency: simple
hands: light
damage: 1d6
damageTypes: [slashing]
properties: [trip]
