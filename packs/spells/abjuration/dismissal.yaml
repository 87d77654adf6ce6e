name: Dismissal
type: spell
slug: dismissal
icon: exit-door
description: The target is hurled back to its own plane, or 20% of the time to some other. The save DC rises by your
  caster level and falls by the target's Hit Dice.
school: abjuration
levels: { cleric: 4, sorcerer: 5, wizard: 5 }
components: [V, S, DF]
aim: One extraplanar creature
actions:
  - range: close
    save: { type: will, result: negates, dc: "@dc + @cl", lessHd: true }
    sr: true
    intent: harm
    only: [vs:extraplanar]
    effects: [{ kind: lasting, conditions: [banished] }]
