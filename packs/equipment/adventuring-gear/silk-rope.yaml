name: Silk Rope
type: gear
slug: silk-rope
icon: rope-coil
description: "Fifty feet: 4 hit points, Strength DC 24 to burst. It knots easily, for +2 on Use Rope."
price: 10
weight: 5
modifiers:
  - { stat: skill.use-rope, value: 2, type: circumstance, note: with this rope }
