name: Spiked Gauntlet
type: weapon
slug: gauntlet-spiked
icon: mailed-fist
description: A steel glove with studded knuckles. It counts as armed, and can't be disarmed.
price: 5
weight: 1
proficiency: simple
hands: light
damage: 1d4
damageTypes: [piercing]
