name: Cure Moderate Wounds, Mass
type: spell
slug: cure-moderate-wounds-mass
icon: heart-wings
description: Each target regains 2d8 hit points, +1 per caster level (at most +30). An undead creature takes that much
  damage instead, halved by a Will save.
school: conjuration
subschool: healing
levels: { bard: 6, cleric: 6, druid: 7 }
components: [V, S]
aim: One creature per level, all within 30 ft of each other
actions:
  - range: close
    save: { type: will, result: half, harmless: true }
    sr: true
    intent: help
    effects: [{ kind: heal, amount: "2d8 + min(@cl, 30)", positive: true }]
    targets: "@cl"
