name: Headband of Intellect +2
type: gear
slug: headband-of-intellect-2
icon: headband-knot
description: While worn, a +2 enhancement bonus to Intelligence, which earns no skill points.
price: 4000
modifiers:
  - { stat: int, value: 2, type: enhancement }
madeAs: wondrous
makerLevel: 8
makerSpells: [foxs-cunning]
