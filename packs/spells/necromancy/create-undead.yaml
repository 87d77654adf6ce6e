name: Create Undead
type: spell
slug: create-undead
icon: raise-zombie
description: By night you turn a corpse into a ghoul, or a ghast from caster level 12, a mummy from 15 or a mohrg from
  18. It is not under your control, though you may try to command it as it rises if you have that power. Each of its
  Hit Dice uses up 50 gp of black onyx.
school: necromancy
descriptors: [evil]
levels: { cleric: 6, sorcerer: 6, wizard: 6 }
domains: { death: 6, evil: 6 }
components: [V, S, M]
materialCost: 50
aim: One corpse
actions:
  - time: hour
    range: close
    count: { name: Hit Dice, max: 14 }
    materialCost: 50 * @amount
