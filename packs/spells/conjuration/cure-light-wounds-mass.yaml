name: Cure Light Wounds, Mass
type: spell
slug: cure-light-wounds-mass
icon: hearts
description: Each target regains 1d8 hit points, +1 per caster level (at most +25). An undead creature takes that much
  damage instead, halved by a Will save.
school: conjuration
subschool: healing
levels: { bard: 5, cleric: 5, druid: 6 }
domains: { healing: 5 }
components: [V, S]
aim: One creature per level, all within 30 ft of each other
actions:
  - range: close
    save: { type: will, result: half, harmless: true }
    sr: true
    intent: help
    effects: [{ kind: heal, amount: "1d8 + min(@cl, 25)", positive: true }]
    targets: "@cl"
