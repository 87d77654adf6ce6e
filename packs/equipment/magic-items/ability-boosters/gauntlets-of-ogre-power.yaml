name: Gauntlets of Ogre Power
type: gear
slug: gauntlets-of-ogre-power
icon: gauntlet
description: While worn, a +2 enhancement bonus to Strength.
price: 4000
weight: 4
modifiers:
  - { stat: str, value: 2, type: enhancement }
madeAs: wondrous
makerLevel: 6
makerSpells: [bulls-strength]
