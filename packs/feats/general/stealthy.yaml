name: Stealthy
type: feat
slug: stealthy
icon: hidden
description: "+2 on Hide and Move Silently checks."
modifiers: [{ stat: skill.hide, value: 2 }, { stat: skill.move-silently, value: 2 }]
