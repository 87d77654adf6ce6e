name: Sacred Vengeance
type: feat
slug: sacred-vengeance
icon: sword-altar
description: >-
  As a free action, make your melee hits deal 2d6 more to the undead for a round. It costs a token, or a turning
  attempt under Mana.
kind: divine
prerequisites: [{ needs: feat, what: turn-undead }]
actions:
  - time: free
    cost: { by: turns }
    range: personal
    intent: help
    duration: { kind: timed, length: 1, unit: round, dismissible: true }
    effects: [{ kind: lasting, modifiers: [{ stat: extraDamage.untyped, value: 2d6, when: [melee, vs:undead] }] }]
