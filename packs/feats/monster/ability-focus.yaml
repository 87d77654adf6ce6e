name: Ability Focus
type: feat
slug: ability-focus
icon: evil-eyes
description: "+2 to the save DC of one of the creature's special attacks."
kind: monster
prerequisites: [{ needs: special-attack }]
choiceKind: power
modifiers: [{ stat: dc, value: 2, when: [power:$choice] }]
