name: Belt of Giant Strength +6
type: gear
slug: belt-of-giant-strength-6
icon: belt-armor
description: While worn, a +6 enhancement bonus to Strength.
price: 36000
weight: 1
modifiers:
  - { stat: str, value: 6, type: enhancement }
madeAs: wondrous
makerLevel: 10
makerSpells: [bulls-strength]
