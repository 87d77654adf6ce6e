name: Magnifying Glass
type: gear
slug: magnifying-glass
icon: magnifying-glass
description: "A lens: +2 on Appraise for small or finely worked things. In sunlight it can start a fire."
price: 100
modifiers:
  - { stat: skill.appraise, value: 2, type: circumstance, note: for small or finely worked things }
