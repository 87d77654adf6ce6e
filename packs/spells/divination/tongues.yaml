name: Tongues
type: spell
slug: tongues
icon: conversation
description: The subject understands every spoken language and can speak any, one at a time. It doesn't make the
  speechless talk, or listeners friendly.
school: divination
levels: { bard: 2, cleric: 4, sorcerer: 3, wizard: 3, adept: 3 }
components: [V, M/DF]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    duration: { kind: timed, length: 10 * @cl, unit: minute }
    intent: help
