name: Nondetection
type: spell
slug: nondetection
icon: sight-disabled
description: Divinations and scrying devices find the subject or its gear only on a caster level check against DC 11 +
  your caster level. Warding yourself or something you carry adds 4 to that DC.
school: abjuration
levels: { ranger: 4, sorcerer: 3, wizard: 3, assassin: 3 }
domains: { trickery: 3 }
components: [V, S, M]
materialCost: 50
aim: One creature or object touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true, object: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: hour }
    intent: help
