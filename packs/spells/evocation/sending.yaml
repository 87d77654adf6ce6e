name: Sending
type: spell
slug: sending
icon: envelope
description: You send up to 25 words, and the receiver, who needs only Intelligence 1 and recognises you if it knows
  you, may reply at once with as many. It isn't bound to act on them. A message to another plane goes astray 5% of the
  time or more.
school: evocation
levels: { cleric: 4, sorcerer: 5, wizard: 5 }
components: [V, S, M/DF]
aim: One creature you know, anywhere
actions:
  - time: minute
    timeCount: 10
    range: unlimited
    duration: { kind: timed, length: 1, unit: round }
    intent: help
