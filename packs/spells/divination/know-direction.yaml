name: Know Direction
type: spell
slug: know-direction
icon: compass
description: You know which way north lies at this moment, wherever there is a north.
school: divination
levels: { bard: 0, druid: 0 }
components: [V, S]
aim: You
actions:
  - range: personal
    intent: help
