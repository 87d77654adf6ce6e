name: Mage's Lucubration
type: spell
slug: mages-lucubration
icon: brainstorm
description: A spell you cast in the last 24 hours, of up to 5th level, is prepared again. It still needs its material components.
school: transmutation
levels: { wizard: 6 }
components: [V, S]
aim: You
actions:
  - range: personal
    intent: help
