name: Investigator
type: feat
slug: investigator
icon: sherlock-holmes
description: "+2 on Gather Information and Search checks."
modifiers: [{ stat: skill.gather-information, value: 2 }, { stat: skill.search, value: 2 }]
