name: Disguise Kit
type: gear
slug: disguise-kit
icon: domino-mask
description: "Paints and false hair, enough for ten uses: +2 on Disguise."
price: 50
weight: 8
modifiers:
  - { stat: skill.disguise, value: 2, type: circumstance }
