name: Divine Might
type: feat
slug: divine-might
icon: winged-sword
description: >-
  As a free action, add your Charisma bonus to weapon damage for a round. It costs a token, or a turning attempt under
  Mana.
kind: divine
prerequisites: [{ needs: feat, what: turn-undead }, { needs: str, min: 13 }, { needs: feat, what: power-attack }]
actions:
  - time: free
    cost: { by: turns }
    range: personal
    intent: help
    duration: { kind: timed, length: 1, unit: round, dismissible: true }
    effects: [{ kind: lasting, modifiers: [{ stat: damage, value: "max(0, @cha)" }] }]
