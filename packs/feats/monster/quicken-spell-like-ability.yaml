name: Quicken Spell-Like Ability
type: feat
slug: quicken-spell-like-ability
icon: sprint
description: >-
  Three times a day, and once in a round, one spell-like ability takes only a swift action. Its spell level can be at
  most half the caster level, less 4.
kind: monster
prerequisites: [{ needs: spell-like, min: 10 }]
choiceKind: power
uses: 3
actions:
  - cost: { by: uses }
    rides: spell-like
    when: [power:$choice]
    effects: [{ kind: lasting, modifiers: [{ stat: quickened, value: 4 }] }]
