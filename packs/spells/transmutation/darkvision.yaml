name: Darkvision
type: spell
slug: darkvision
icon: beast-eye
description: The target sees 60 ft without any light, in black and white. Magical darkness still hinders it.
school: transmutation
levels: { ranger: 3, sorcerer: 2, wizard: 2 }
components: [V, S, M]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: hour }
    intent: help
    effects: [{ kind: lasting, modifiers: [{ stat: sense.darkvision, value: 60 }] }]
