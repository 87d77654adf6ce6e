name: Vision
type: spell
slug: vision
icon: crystal-eye
description: You ask about a person, place or thing of legend and make a caster level check (at most +25) to see the
  answer. The DC is 20 with the subject at hand, 25 for a partial answer if you have only detailed information, and 30
  for a vague one from rumors. It uses up the same incense as legend lore.
school: divination
levels: { sorcerer: 7, wizard: 7 }
components: [V, S, M, XP]
materialCost: 250
xpCost: 100
aim: You
actions:
  - range: personal
    intent: help
