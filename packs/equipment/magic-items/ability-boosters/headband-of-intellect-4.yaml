name: Headband of Intellect +4
type: gear
slug: headband-of-intellect-4
icon: headband-knot
description: While worn, a +4 enhancement bonus to Intelligence, which earns no skill points.
price: 16000
modifiers:
  - { stat: int, value: 4, type: enhancement }
madeAs: wondrous
makerLevel: 8
makerSpells: [foxs-cunning]
