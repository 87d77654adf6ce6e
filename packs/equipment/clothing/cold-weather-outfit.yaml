name: Cold Weather Outfit
type: gear
slug: cold-weather-outfit
icon: winter-gloves
description: "Layers of wool: +5 on Fortitude saves against cold weather."
price: 8
weight: 7
modifiers:
  - { stat: fort, value: 5, type: circumstance, note: against cold weather }
