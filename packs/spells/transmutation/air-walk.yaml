name: Air Walk
type: spell
slug: air-walk
icon: wingfoot
description: Air bears the target like ground, and it can climb or descend at up to 45 degrees at half speed. A wind
  of 21 mph or more pushes it 5 ft per 5 mph at the end of its turn. If the spell runs out or is dispelled in midair,
  it sinks 60 ft a round for 1d6 rounds and then falls. Teaching a mount to use it is a week's work (Handle Animal DC
  25).
school: transmutation
descriptors: [air]
levels: { cleric: 4, druid: 4 }
domains: { air: 4 }
components: [V, S, DF]
aim: One creature touched, Gargantuan or smaller
actions:
  - range: touch
    sr: true
    duration: { kind: timed, length: 10 * @cl, unit: minute }
    intent: help
    only: ["!vs:colossal"]
