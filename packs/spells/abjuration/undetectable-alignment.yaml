name: Undetectable Alignment
type: spell
slug: undetectable-alignment
icon: domino-mask
description: No divination can learn the subject's alignment.
school: abjuration
levels: { bard: 1, cleric: 2, paladin: 2, assassin: 2 }
components: [V, S]
aim: One creature or object
actions:
  - range: close
    save: { type: will, result: negates, object: true }
    sr: true
    duration: { kind: timed, length: 24, unit: hour }
    intent: help
