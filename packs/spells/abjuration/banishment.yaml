name: Banishment
type: spell
slug: banishment
icon: magic-gate
description: You expel up to 2 Hit Dice of extraplanar creatures per caster level from your home plane. Each thing you
  brandish that a target hates or fears adds 2 to the save DC and 1 to your check against its spell resistance; rare
  things may count double.
school: abjuration
levels: { cleric: 6, sorcerer: 7, wizard: 7 }
components: [V, S, F]
aim: Extraplanar creatures, all within 30 ft of each other
actions:
  - range: close
    save: { type: will, result: negates }
    sr: true
    intent: harm
    targets: 2 * @cl
    hdBudget: 2 * @cl
    only: [vs:extraplanar]
    partial: true
    effects: [{ kind: lasting, conditions: [banished] }]
