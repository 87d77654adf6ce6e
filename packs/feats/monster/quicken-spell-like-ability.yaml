name: Quicken Spell-Like Ability
type: feat
slug: quicken-spell-like-ability
icon: sprint
description: >-
  Three times a day, and once in a round, one spell-like ability takes only a swift action. Its spell level can be at
  most half the caster level, less 4.
kind: monster
prerequisites: [{ needs: note, what: A spell-like ability of caster level 10 or more }]
choiceKind: power
uses: 3
actions:
  - time: free
    cost: { by: uses }
    range: personal
