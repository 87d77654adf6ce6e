name: Prying Eyes, Greater
type: spell
slug: prying-eyes-greater
icon: all-seeing-eye
description: Small floating eyes, 1d4 + your caster level of them, scout on orders of up to 25 words. Each is a Fine
  construct with 1 hit point, AC 18, fly 30 ft (perfect) and Hide +16. Back in your hand it replays what it saw, an
  hour to the round, and vanishes; it is also lost if dispelled or more than a mile away. The eyes have [true
  seeing](slug:true-seeing) out to 120 ft, and a Spot modifier of your caster level (at most +25).
school: divination
levels: { sorcerer: 8, wizard: 8 }
components: [V, S, M]
aim: 1d4 eyes, plus one per level
actions:
  - time: minute
    range: feet
    feet: 5280
    duration: { kind: timed, length: "@cl", unit: hour, dismissible: true }
