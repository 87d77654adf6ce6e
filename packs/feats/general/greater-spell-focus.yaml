name: Greater Spell Focus
type: feat
slug: greater-spell-focus
icon: star-swirl
description: "+1 to the save DC of your spells of one school, on top of [Spell Focus](slug:spell-focus)."
choiceKind: school
modifiers: [{ stat: dc, value: 1, when: [effect:$choice] }]
