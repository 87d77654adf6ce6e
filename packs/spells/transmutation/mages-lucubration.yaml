name: Mage's Lucubration
type: spell
slug: mages-lucubration
icon: brainstorm
description: One spell of 5th level or lower that you cast in the last 24 hours is prepared again. It still needs its
  material components.
school: transmutation
levels: { wizard: 6 }
components: [V, S]
aim: You
actions:
  - range: personal
    intent: help
