name: Identify
type: spell
slug: identify
icon: magnifying-glass
description: You learn everything a magic item does, how to use it and how many charges it has. Artifacts reveal
  nothing. The 100 gp pearl is needed only for the arcane spell.
school: divination
levels: { bard: 1, sorcerer: 1, wizard: 1 }
domains: { magic: 2 }
components: [V, S, M/DF]
materialCost: 100
aim: One object touched
actions:
  - time: hour
    range: touch
