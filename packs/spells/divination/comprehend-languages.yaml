name: Comprehend Languages
type: spell
slug: comprehend-languages
icon: open-book
description: By touching a speaker or a text you grasp its literal meaning in any language, reading a page (250 words)
  a minute. You can't speak or write the language. Codes, hidden messages and magically warded text stay closed to
  you, and of magical writing you learn only that it is magical.
school: divination
levels: { bard: 1, cleric: 1, sorcerer: 1, wizard: 1, adept: 1 }
components: [V, S, M/DF]
aim: You
actions:
  - range: personal
    duration: { kind: timed, length: 10 * @cl, unit: minute }
    intent: help
