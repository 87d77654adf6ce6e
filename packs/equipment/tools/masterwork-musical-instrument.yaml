name: Masterwork Musical Instrument
type: gear
slug: masterwork-musical-instrument
icon: harp
description: "A fine instrument: +2 on Perform when playing it."
price: 100
weight: 3
masterwork: true
modifiers:
  - { stat: skill.perform, value: 2, type: circumstance, note: when playing it }
