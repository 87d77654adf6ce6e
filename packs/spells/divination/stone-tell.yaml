name: Stone Tell
type: spell
slug: stone-tell
icon: stone-tablet
description: You can question stone, natural or worked, about who and what has touched it and what lies behind or
  beneath it. It answers fully, as far as a stone can know.
school: divination
levels: { druid: 6 }
components: [V, S, DF]
aim: You
actions:
  - time: minute
    timeCount: 10
    range: personal
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: help
