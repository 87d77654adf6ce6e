name: Time Stop
type: spell
slug: time-stop
icon: sands-of-time
description: You act, undetectable, for 1d4+1 rounds while the world stands still. You can't target or harm other
  creatures or move what they carry, but lasting area spells take hold when time resumes. Fire, gas and such hazards
  still hurt you, and you can't enter an _antimagic field_.
school: transmutation
levels: { sorcerer: 9, wizard: 9 }
domains: { trickery: 9 }
components: [V]
aim: You
actions:
  - range: personal
    duration: { kind: timed, length: 1d4 + 1, unit: round }
    intent: help
