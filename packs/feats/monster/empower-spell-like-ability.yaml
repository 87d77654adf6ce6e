name: Empower Spell-Like Ability
type: feat
slug: empower-spell-like-ability
icon: power-lightning
description: >-
  Three times a day, one spell-like ability rolls half as much again. Its spell level can be at most half the caster
  level, less 2.
kind: monster
prerequisites: [{ needs: note, what: A spell-like ability of caster level 6 or more }]
choiceKind: power
uses: 3
actions:
  - time: free
    cost: { by: uses }
    range: personal
