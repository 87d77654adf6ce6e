name: Protection from Law
type: spell
slug: protection-from-law
icon: slashed-shield
description: Against lawful creatures the subject has +2 AC (deflection) and +2 on saves (resistance). Possession and
  ongoing mental control, from any source, are held off while it lasts, though a possessor already inside stays.
  Summoned creatures can't touch the subject or hit it with natural weapons, unless it attacks or presses against
  them, their spell resistance prevails, or they are chaotic.
school: abjuration
descriptors: [chaotic]
levels: { cleric: 1, sorcerer: 1, wizard: 1, adept: 1 }
domains: { chaos: 1 }
components: [V, S, M/DF]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    intent: help
    partial: true
    effects:
      - kind: lasting
        modifiers:
          - { stat: ac, value: 2, type: deflection, when: [vs:lawful] }
          - { stat: save, value: 2, type: resistance, when: [vs:lawful] }
