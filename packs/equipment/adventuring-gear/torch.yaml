name: Torch
type: gear
slug: torch
icon: torch
description: Bright light to 20 ft and shadowy to 40 ft, for an hour.
price: 0.01
weight: 1
actions:
  - cost: { by: item }
    range: personal
    duration: { kind: timed, length: 1, unit: hour }
