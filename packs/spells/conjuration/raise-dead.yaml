name: Raise Dead
type: spell
slug: raise-dead
icon: ankh
description: A willing soul returns to a body dead no more than a day per caster level, with 1 hit point per Hit Die.
  It loses a level for good (2 Constitution at 1st level), and each spell it had ready has a 50% chance to be lost.
  Ordinary poison and disease are cured and scores at 0 become 1, but missing parts, curses and magical diseases stay
  as they were. It fails on constructs, elementals, outsiders and the undead, and on those taken by old age, a death
  effect or undeath.
school: conjuration
subschool: healing
levels: { cleric: 5, adept: 5 }
components: [V, S, M, DF]
materialCost: 5000
aim: One dead creature touched
actions:
  - time: minute
    range: touch
    sr: true
    intent: help
    partial: true
    only: ["!vs:construct", "!vs:elemental", "!vs:outsider", "!vs:undead"]
    effects: [{ kind: revive, amount: 0 }]
