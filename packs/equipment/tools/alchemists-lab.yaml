name: Alchemist's Lab
type: gear
slug: alchemists-lab
icon: bubbling-flask
description: "Glassware and reagents: +2 on Craft (alchemy)."
price: 500
weight: 40
modifiers:
  - { stat: skill.craft-alchemy, value: 2, type: circumstance }
