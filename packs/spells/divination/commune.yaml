name: Commune
type: spell
slug: commune
icon: hand-of-god
description: Your deity or its agents answer one yes-or-no question per caster level, truthfully as far as they know,
  though with their own ends in mind. The answer may be “unclear”, or up to five words where one would mislead.
  Pausing to discuss it or do anything else ends the spell.
school: divination
levels: { cleric: 5, adept: 5 }
components: [V, S, M, DF, XP]
xpCost: 100
aim: You
actions:
  - time: minute
    timeCount: 10
    range: personal
    duration: { kind: timed, length: "@cl", unit: round }
    intent: help
