name: Empower Spell-Like Ability
type: feat
slug: empower-spell-like-ability
icon: power-lightning
description: >-
  Three times a day, one spell-like ability rolls half as much again. Its spell level can be at most half the caster
  level, less 2.
kind: monster
prerequisites: [{ needs: spell-like, min: 6 }]
choiceKind: power
uses: 3
actions:
  - time: free
    cost: { by: uses }
    range: personal
