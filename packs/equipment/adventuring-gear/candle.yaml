name: Candle
type: gear
slug: candle
icon: candle-light
description: Dim light to 5 ft, for an hour.
price: 0.01
actions:
  - cost: { by: item }
    range: personal
    duration: { kind: timed, length: 1, unit: hour }
