name: Speak with Plants
type: spell
slug: speak-with-plants
icon: talk
description: You can talk with plants and plant creatures. Ordinary plants know only a little of what is right beside
  them. None is friendlier for it, though a plant creature that likes you may do you a favor.
school: divination
levels: { bard: 4, druid: 3, ranger: 2 }
components: [V, S]
aim: You
actions:
  - range: personal
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: help
