name: Divine Vigor
type: feat
slug: divine-vigor
icon: running-shoe
description: >-
  For as many minutes as your Charisma modifier, you are 10 ft faster and have 2 temporary hit points per level. It
  costs a token, or a turning attempt under Mana.
kind: divine
prerequisites: [{ needs: feat, what: turn-undead }]
actions:
  - cost: { by: turns }
    range: personal
    intent: help
    duration: { kind: timed, length: "@cha", unit: minute, dismissible: true }
    effects: [{ kind: lasting, modifiers: [{ stat: speed, value: 10 }] }, { kind: temp, amount: 2 * @level }]
