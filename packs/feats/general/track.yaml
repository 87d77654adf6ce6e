name: Track
type: feat
slug: track
icon: footprint
description: >-
  You can follow a trail with Survival checks, at half speed: DC 5 on very soft ground, 10 on soft, 15 on firm and 20
  on hard. Full speed costs −5, and double speed −20.
modifiers:
  - { stat: skill.survival, value: -5, note: tracking at full speed }
  - { stat: skill.survival, value: -20, note: tracking at double speed }
