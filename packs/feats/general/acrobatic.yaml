name: Acrobatic
type: feat
slug: acrobatic
icon: acrobatic
description: "+2 on Jump and Tumble checks."
modifiers: [{ stat: skill.jump, value: 2 }, { stat: skill.tumble, value: 2 }]
