name: Animate Dead
type: spell
slug: animate-dead
icon: raise-skeleton
description: Mostly whole remains rise as skeletons or zombies, up to 2 Hit Dice per caster level (4 in a
  [desecrated](slug:desecrate) area). They obey your spoken orders until destroyed, and can't be raised twice. You
  control at most 4 Hit Dice per caster level from all castings; past that, older ones of your choice go free. Each
  Hit Die uses up 25 gp of black onyx.
school: necromancy
descriptors: [evil]
levels: { cleric: 3, sorcerer: 4, wizard: 4, adept: 3 }
domains: { death: 3 }
components: [V, S, M]
materialCost: 25
aim: Corpses touched
actions:
  - name: Ordinary ground
    range: touch
    count: { name: Hit Dice, max: 2 * @cl }
    materialCost: 25 * @amount
  - name: Desecrated ground
    range: touch
    count: { name: Hit Dice, max: 4 * @cl }
    materialCost: 25 * @amount
