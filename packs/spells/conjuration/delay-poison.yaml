name: Delay Poison
type: spell
slug: delay-poison
icon: poison-bottle
description: Poison already in the target, and any it meets meanwhile, does nothing until the spell ends and then
  takes its course. Harm already done isn't healed.
school: conjuration
subschool: healing
levels: { bard: 2, cleric: 2, druid: 2, paladin: 2, ranger: 1, adept: 2 }
components: [V, S, DF]
aim: One creature touched
actions:
  - range: touch
    save: { type: fort, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: hour }
    intent: help
    effects: [{ kind: lasting, modifiers: [{ stat: immune.poison }] }]
    partial: true
