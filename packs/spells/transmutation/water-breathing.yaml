name: Water Breathing
type: spell
slug: water-breathing
icon: bubbles
description: The subjects breathe water as well as air. The duration is split evenly among them.
school: transmutation
levels: { cleric: 3, druid: 3, sorcerer: 3, wizard: 3 }
domains: { water: 3 }
components: [V, S, M/DF]
aim: Any number of living creatures touched
actions:
  - name: One creature
    range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: 2 * @cl, unit: hour }
    intent: help
    only: [vs:living]
  - name: Shared
    range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "1200 * @cl / max(@amount, 1)", unit: round }
    intent: help
    only: [vs:living]
    count: { name: Creatures, max: 99 }
    targets: "@amount"
