name: Create Greater Undead
type: spell
slug: create-greater-undead
icon: dread-skull
description: By night you turn a corpse into a shadow, or a wraith from caster level 16, a spectre from 18 or a
  devourer at 20. It is not under your control, though you may try to command it as it rises if you have that power.
  Each of its Hit Dice uses up 50 gp of black onyx.
school: necromancy
descriptors: [evil]
levels: { cleric: 8, sorcerer: 8, wizard: 8 }
domains: { death: 8 }
components: [V, S, M]
materialCost: 50
aim: One corpse
actions:
  - time: hour
    range: close
    count: { name: Hit Dice, max: 12 }
    materialCost: 50 * @amount
