name: Agile
type: feat
slug: agile
icon: tightrope
description: "+2 on Balance and Escape Artist checks."
modifiers: [{ stat: skill.balance, value: 2 }, { stat: skill.escape-artist, value: 2 }]
