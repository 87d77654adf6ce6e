name: Hide from Animals
type: spell
slug: hide-from-animals
icon: paw-print
description: No sense that an animal has, however keen or magical, reveals the subjects. If any of them touches an
  animal or attacks anything, all lose the spell.
school: abjuration
levels: { druid: 1, ranger: 1 }
components: [S, DF]
aim: One creature touched per level
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: 10 * @cl, unit: minute, dismissible: true }
    intent: help
    targets: "@cl"
