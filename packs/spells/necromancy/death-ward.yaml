name: Death Ward
type: spell
slug: death-ward
icon: skull-shield
description: Negative energy can't harm the target, nor can energy drain or death magic of any kind. Negative levels
  it already has remain, and their saves are unchanged.
school: necromancy
levels: { cleric: 4, druid: 5, paladin: 4 }
domains: { death: 4 }
components: [V, S, DF]
aim: One living creature touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    only: [vs:living]
    intent: help
    effects:
      - { kind: lasting, modifiers: [{ stat: immune.death }, { stat: immune.energy-drain }, { stat: immune.negative }] }
