name: Portable Ram
type: gear
slug: portable-ram
icon: siege-ram
description: "A beam shod with iron: +2 on Strength checks to break down a door, and +2 more with a helper, who need not roll."
price: 10
weight: 20
modifiers:
  - { stat: check.str, value: 2, type: circumstance, note: to break down a door }
