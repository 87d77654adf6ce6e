name: Stone Shape
type: spell
slug: stone-shape
icon: stone-crafting
description: You mold the stone into any rough shape, such as a door or a box. Fine detail is impossible, and anything
  with moving parts fails to work 30% of the time.
school: transmutation
descriptors: [earth]
levels: { cleric: 3, druid: 3, sorcerer: 4, wizard: 4 }
domains: { earth: 3 }
components: [V, S, M/DF]
aim: Stone touched, up to 10 cu. ft + 1 per level
actions:
  - range: touch
