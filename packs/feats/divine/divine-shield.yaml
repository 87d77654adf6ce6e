name: Divine Shield
type: feat
slug: divine-shield
icon: templar-shield
description: >-
  Add your Charisma bonus to that of the shield you carry, for a round per two levels. It costs a token, or a turning
  attempt under Mana.
kind: divine
prerequisites: [{ needs: feat, what: turn-undead }]
actions:
  - cost: { by: turns }
    range: personal
    intent: help
    duration: { kind: timed, length: "@level / 2", unit: round, dismissible: true }
    effects: [{ kind: lasting, modifiers: [{ stat: shieldBonus, value: "max(0, @cha)" }] }]
