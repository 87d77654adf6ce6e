name: Climber's Kit
type: gear
slug: climbers-kit
icon: mountain-climbing
description: "Spikes, gloves and a harness: +2 on Climb."
price: 80
weight: 5
modifiers:
  - { stat: skill.climb, value: 2, type: circumstance }
