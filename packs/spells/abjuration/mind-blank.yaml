name: Mind Blank
type: spell
slug: mind-blank
icon: brain-freeze
description: No mind-affecting effect touches the subject, and no divination learns anything of it, not even through
  wish or miracle. Scrying aimed at it fails, and scrying on its surroundings leaves it out.
school: abjuration
levels: { sorcerer: 8, wizard: 8 }
domains: { protection: 8 }
components: [V, S]
aim: One creature
actions:
  - range: close
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: 24, unit: hour }
    intent: help
    partial: true
    effects:
      - kind: lasting
        modifiers: [{ stat: immune.mind-affecting }, { stat: immune.scrying }]
