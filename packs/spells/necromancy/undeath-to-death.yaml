name: Undeath to Death
type: spell
slug: undeath-to-death
icon: tombstone
description: Destroys 1d4 HD of undead per caster level (at most 20d4), the weakest and then the nearest first. Those
  of 9 HD or more are unaffected.
school: necromancy
levels: { cleric: 6, sorcerer: 6, wizard: 6 }
components: [V, S, M/DF]
materialCost: 500
aim: Undead in a 40-ft-radius burst
actions:
  - range: medium
    save: { type: will, result: negates }
    sr: true
    intent: harm
    area: { shape: burst, size: 40 }
    only: [vs:undead]
    hdBudget: min(@cl, 20)d4
    effects: [{ kind: kill, maxHd: 8 }]
