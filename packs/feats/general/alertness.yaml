name: Alertness
type: feat
slug: alertness
icon: awareness
description: "+2 on Listen and Spot checks."
modifiers: [{ stat: skill.listen, value: 2 }, { stat: skill.spot, value: 2 }]
