name: Skill Focus
type: feat
slug: skill-focus
icon: skills
description: "+3 on checks with one skill."
choiceKind: skill
modifiers: [{ stat: skill.$choice, value: 3 }]
