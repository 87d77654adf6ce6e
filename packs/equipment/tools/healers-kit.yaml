name: Healer's Kit
type: gear
slug: healers-kit
icon: medical-pack
description: "Bandages and salves, enough for ten uses: +2 on Heal."
price: 50
weight: 1
modifiers:
  - { stat: skill.heal, value: 2, type: circumstance }
