name: Crowbar
type: gear
slug: crowbar
icon: crowbar
description: "An iron lever: +2 on Strength checks to force things open."
price: 2
weight: 5
modifiers:
  - { stat: check.str, value: 2, type: circumstance, note: to force a door or chest }
