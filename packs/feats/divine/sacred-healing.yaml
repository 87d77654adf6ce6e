name: Sacred Healing
type: feat
slug: sacred-healing
icon: healing
description: >-
  As a full-round action, give yourself and your living allies within 60 ft fast healing 3, for 1 + your Charisma
  modifier rounds. It costs two tokens, or two turning attempts under Mana.
kind: divine
prerequisites: [{ needs: feat, what: turn-undead }]
actions:
  - time: full-round
    cost: { by: turns, amount: 2 }
    area: { shape: burst, size: 60, centred: true }
    only: [vs:ally|vs:self, vs:living]
    intent: help
    traits: [healing]
    duration: { kind: timed, length: 1 + @cha, unit: round, dismissible: true }
    effects: [{ kind: lasting, modifiers: [{ stat: fastHealing, value: 3 }] }]
