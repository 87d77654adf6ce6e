name: Stoneskin
type: spell
slug: stoneskin
icon: rock-golem
description: The subject has damage reduction 10/adamantine. The spell ends once it has stopped 10 points per caster
  level (at most 150).
school: abjuration
levels: { druid: 5, sorcerer: 4, wizard: 4, adept: 4 }
domains: { earth: 6, strength: 6 }
components: [V, S, M]
materialCost: 250
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: 10 * @cl, unit: minute }
    intent: help
    effects:
      - kind: lasting
        modifiers:
          - { stat: dr.adamantine, value: 10 }
          - { stat: absorb.weapons, value: "10 * min(@cl, 15)" }
