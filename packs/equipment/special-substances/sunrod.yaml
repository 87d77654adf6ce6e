name: Sunrod
type: gear
slug: sunrod
icon: sun-spear
description: Struck, it gives bright light to 30 ft and shadowy to 60 ft, for 6 hours.
price: 2
weight: 1
actions:
  - cost: { by: item }
    range: personal
    duration: { kind: timed, length: 6, unit: hour }
