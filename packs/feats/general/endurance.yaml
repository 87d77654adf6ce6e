name: Endurance
type: feat
slug: endurance
icon: hiking
description: >-
  +4 to hold out against long swims and runs, forced marches, hunger, thirst, heat, cold and lack of air. You can
  sleep in light or medium armor and wake rested.
modifiers:
  - { stat: skill.swim, value: 4, note: to avoid nonlethal damage from tiring }
  - { stat: check.con, value: 4, note: "to keep running or marching, hold your breath, or bear hunger and thirst" }
  - { stat: fort, value: 4, note: "against heat, cold or suffocation" }
