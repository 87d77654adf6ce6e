name: Cure Serious Wounds, Mass
type: spell
slug: cure-serious-wounds-mass
icon: healing-shield
description: Each target regains 3d8 hit points, +1 per caster level (at most +35). An undead creature takes that much
  damage instead, halved by a Will save.
school: conjuration
subschool: healing
levels: { cleric: 7, druid: 8 }
components: [V, S]
aim: One creature per level, all within 30 ft of each other
actions:
  - range: close
    save: { type: will, result: half, harmless: true }
    sr: true
    intent: help
    effects: [{ kind: heal, amount: "3d8 + min(@cl, 35)", positive: true }]
    targets: "@cl"
