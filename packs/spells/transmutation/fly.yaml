name: Fly
type: spell
slug: fly
icon: feathered-wing
description: The subject flies at 60 feet with good maneuverability, or 40 feet with medium or heavy armor or load. It
  climbs at half speed, dives at double, and can charge but not run. If the spell expires or is dispelled in midair,
  it sinks 60 feet a round for 1d6 rounds, then falls.
school: transmutation
levels: { sorcerer: 3, wizard: 3 }
domains: { travel: 3 }
components: [V, S, F/DF]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: help
    effects: [{ kind: lasting, modifiers: [{ stat: speed.fly, value: 60 }] }]
