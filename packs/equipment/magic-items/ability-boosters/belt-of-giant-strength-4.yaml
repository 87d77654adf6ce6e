name: Belt of Giant Strength +4
type: gear
slug: belt-of-giant-strength-4
icon: belt-armor
description: While worn, a +4 enhancement bonus to Strength.
price: 16000
weight: 1
modifiers:
  - { stat: str, value: 4, type: enhancement }
madeAs: wondrous
makerLevel: 10
makerSpells: [bulls-strength]
