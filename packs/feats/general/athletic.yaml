name: Athletic
type: feat
slug: athletic
icon: mountain-climbing
description: "+2 on Climb and Swim checks."
modifiers: [{ stat: skill.climb, value: 2 }, { stat: skill.swim, value: 2 }]
