name: Protection from Arrows
type: spell
slug: protection-from-arrows
icon: arrows-shield
description: Ranged weapons meet damage reduction 10/magic when they hit the subject. The spell ends once it has
  stopped 10 points per caster level (at most 100).
school: abjuration
levels: { sorcerer: 2, wizard: 2 }
components: [V, S, F]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: hour }
    intent: help
    effects:
      - kind: lasting
        modifiers:
          - { stat: dr.magic, value: 10, when: [ranged] }
          - { stat: absorb.weapons, value: "10 * min(@cl, 10)" }
