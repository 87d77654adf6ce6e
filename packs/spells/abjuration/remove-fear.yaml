name: Remove Fear
type: spell
slug: remove-fear
icon: lion
description: The subjects get a +4 morale bonus on saves against fear, and any fear already on them is held off while
  the spell lasts. It counters and dispels _cause fear_.
school: abjuration
levels: { bard: 1, cleric: 1 }
components: [V, S]
aim: One creature, plus one per four levels, all within 30 ft of each other
actions:
  - range: close
    counters: [cause-fear]
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: 10, unit: minute }
    intent: help
    targets: 1 + @cl / 4
    partial: true
    effects:
      - { kind: remove, spells: [cause-fear], instead: true }
      - kind: lasting
        modifiers: [{ stat: save, value: 4, type: morale, when: [effect:fear] }]
