name: Headband of Intellect +6
type: gear
slug: headband-of-intellect-6
icon: headband-knot
description: While worn, a +6 enhancement bonus to Intelligence, which earns no skill points.
price: 36000
modifiers:
  - { stat: int, value: 6, type: enhancement }
madeAs: wondrous
makerLevel: 8
makerSpells: [foxs-cunning]
