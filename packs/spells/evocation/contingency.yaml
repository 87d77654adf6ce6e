name: Contingency
type: spell
slug: contingency
icon: clockwork
description: You cast a second spell along with this one, and it takes effect on you the instant a condition you state
  comes true, whether you then want it or not. Its level can be at most a third of your caster level (6th at most),
  and if it takes over 10 minutes to cast, use its time. A convoluted condition may fail, and a new contingency ends
  the old. You must carry the focus, an ivory statuette of yourself worth 1,500 gp.
school: evocation
levels: { sorcerer: 6, wizard: 6 }
components: [V, S, M, F]
aim: You
actions:
  - time: minute
    timeCount: 10
    range: personal
    duration: { kind: timed, length: "@cl", unit: day, dismissible: true }
    intent: help
