name: Remove Blindness/Deafness
type: spell
slug: remove-blindness-deafness
icon: semi-closed-eye
description: Cures your choice of blindness or deafness, magical or not, so long as the eyes or ears are still there.
  It counters and dispels _blindness/deafness_.
school: conjuration
subschool: healing
levels: { cleric: 3, paladin: 3 }
components: [V, S]
aim: One creature touched
actions:
  - range: touch
    counters: [blindness-deafness]
    save: { type: fort, result: negates, harmless: true }
    sr: true
    intent: help
    choice: { id: mode, options: [blindness, deafness] }
    effects:
      - { kind: remove, conditions: [blinded], when: [choice:blindness] }
      - { kind: remove, conditions: [deafened], when: [choice:deafness] }
