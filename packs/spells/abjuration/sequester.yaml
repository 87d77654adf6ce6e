name: Sequester
type: spell
slug: sequester
icon: invisible
description: The subject is invisible and no divination can find it, though touch and devices can. A creature lies in
  suspended animation throughout. Only a magical or attended object gets a save.
school: abjuration
levels: { sorcerer: 7, wizard: 7 }
components: [V, S, M]
aim: One willing creature, or an object of up to a 2-ft cube per level, touched
actions:
  - range: touch
    save: { type: will, result: negates, object: true, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: day, dismissible: true }
    intent: help
    partial: true
    effects:
      - kind: lasting
        conditions: [invisible]
        modifiers:
          - { stat: noActions }
          - { stat: immobile }
          - { stat: noDex }
          - { stat: immune.scrying }
