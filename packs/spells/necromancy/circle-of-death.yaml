name: Circle of Death
type: spell
slug: circle-of-death
icon: triple-skulls
description: The burst kills 1d4 Hit Dice of living creatures per caster level (at most 20d4), each of which can save.
  It takes the weakest first, and among equals the nearest to its center. Creatures of 9 or more Hit Dice are safe,
  and dice too few for the next victim are lost.
school: necromancy
descriptors: [death]
levels: { sorcerer: 6, wizard: 6 }
components: [V, S, M]
materialCost: 500
aim: Living creatures in a 40-ft-radius burst
actions:
  - range: medium
    save: { type: fort, result: negates }
    sr: true
    intent: harm
    only: [vs:living]
    area: { shape: burst, size: 40 }
    hdBudget: min(@cl, 20)d4
    effects: [{ kind: kill, maxHd: 8 }]
