name: Divination
type: spell
slug: divination
icon: crystal-ball
description: You get a useful hint, plain or cryptic, about one goal or event of the coming week; it may go stale if
  you don't act on it. The chance is 70% + 1% per caster level (at most 90%), and you know when it fails unless magic
  deceives you. Asking again on the same topic gives the same result.
school: divination
levels: { cleric: 4 }
domains: { knowledge: 4 }
components: [V, S, M]
materialCost: 25
aim: You
actions:
  - time: minute
    timeCount: 10
    range: personal
    intent: help
