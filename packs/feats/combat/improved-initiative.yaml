name: Improved Initiative
type: feat
slug: improved-initiative
icon: sprint
description: "+4 on initiative."
fighterBonus: true
modifiers: [{ stat: initiative, value: 4 }]
