name: Spell Focus
type: feat
slug: spell-focus
icon: magic-swirl
description: "+1 to the save DC of your spells of one school."
choiceKind: school
modifiers: [{ stat: dc, value: 1, when: [effect:$choice] }]
