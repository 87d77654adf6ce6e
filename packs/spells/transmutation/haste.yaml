name: Haste
type: spell
slug: haste
icon: sprint
description: Each subject gets one more attack at its best bonus in a full attack, +1 to hit, and +1 (dodge) on Reflex
  saves and AC. All its speeds gain a 30-foot enhancement bonus, but no more than double. The extra attack doesn't
  stack with a speed weapon or the like. It counters and dispels slow.
school: transmutation
levels: { bard: 3, sorcerer: 3, wizard: 3 }
components: [V, S, M]
aim: One creature per level, all within 30 ft of each other
actions:
  - range: close
    counters: [slow]
    save: { type: fort, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: round }
    intent: help
    targets: "@cl"
    effects:
      - { kind: remove, spells: [slow], instead: true }
      - kind: lasting
        modifiers:
          - { stat: attack, value: 1 }
          - { stat: ac, value: 1, type: dodge }
          - { stat: ref, value: 1, type: dodge }
          - { stat: extraAttack, value: 1 }
          - { stat: allSpeeds, value: 30, type: enhancement }
