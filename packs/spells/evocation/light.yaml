name: Light
type: spell
slug: light
icon: candle-light
description: The object shines brightly for 20 feet and dimly for 20 more, except in magical darkness. It counters and
  dispels darkness spells of its level or lower.
school: evocation
descriptors: [light]
levels: { bard: 0, cleric: 0, druid: 0, sorcerer: 0, wizard: 0, adept: 0 }
components: [V, M/DF]
aim: One object touched
actions:
  - range: touch
    duration: { kind: timed, length: 10 * @cl, unit: minute, dismissible: true }
