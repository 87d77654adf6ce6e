name: Persuasive
type: feat
slug: persuasive
icon: conversation
description: "+2 on Bluff and Intimidate checks."
modifiers: [{ stat: skill.bluff, value: 2 }, { stat: skill.intimidate, value: 2 }]
