name: Legend Lore
type: spell
slug: legend-lore
icon: book-aura
description: You recall the legends, even forgotten ones, about a person, place or thing of note (roughly 11th level
  and up). Casting takes 1d4×10 minutes with the subject at hand, 1d10 days for partial lore if you have only detailed
  information, or 2d6 weeks for vague lore from rumors. Meanwhile you can do only routine things. The focus is four
  ivory strips worth 200 gp in all.
school: divination
levels: { bard: 4, sorcerer: 6, wizard: 6 }
domains: { knowledge: 7 }
components: [V, S, M, F]
materialCost: 250
aim: You
actions:
  - time: special
    range: personal
    intent: help
