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
  - cost: { by: uses }
    rides: spell-like
    when: [power:$choice]
    effects: [{ kind: lasting, modifiers: [{ stat: empowered, value: 2 }] }]
