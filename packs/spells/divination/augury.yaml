name: Augury
type: spell
slug: augury
icon: rolling-dices
description: You learn whether an action will bring weal, woe, both or nothing within the next half hour. The GM
  secretly rolls for a true answer at 70% + 1% per caster level (at most 90%), and a failure reads as nothing. Asking
  again on the same topic reuses that roll. The focus is a set of marked sticks or bones worth 25 gp.
school: divination
levels: { cleric: 2 }
components: [V, S, M, F]
materialCost: 25
aim: You
actions:
  - time: minute
    range: personal
    intent: help
