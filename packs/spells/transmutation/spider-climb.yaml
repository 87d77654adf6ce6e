name: Spider Climb
type: spell
slug: spider-climb
icon: hanging-spider
description: With its hands free, the subject has a climb speed of 20 ft and crosses walls and ceilings without a
  check. It keeps its Dexterity bonus to AC there and is no easier to hit, but can't run.
school: transmutation
levels: { druid: 2, sorcerer: 2, wizard: 2, assassin: 2 }
components: [V, S, M]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: 10 * @cl, unit: minute }
    intent: help
    effects: [{ kind: lasting, modifiers: [{ stat: speed.climb, value: 20 }] }]
