name: Discern Lies
type: spell
slug: discern-lies
icon: cracked-mask
description: Each round you watch one of the targets in range, and know if it tells a deliberate lie. You don't learn
  the truth, and honest mistakes and evasions may pass unnoticed.
school: divination
levels: { cleric: 4, paladin: 3 }
components: [V, S, DF]
aim: One creature per level, all within 30 ft of each other
actions:
  - range: close
    save: { type: will, result: negates }
    duration: { kind: concentration, length: "@cl", unit: round }
    intent: harm
    targets: "@cl"
