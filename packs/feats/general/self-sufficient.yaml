name: Self-Sufficient
type: feat
slug: self-sufficient
icon: campfire
description: "+2 on Heal and Survival checks."
modifiers: [{ stat: skill.heal, value: 2 }, { stat: skill.survival, value: 2 }]
