name: Cure Critical Wounds, Mass
type: spell
slug: cure-critical-wounds-mass
icon: holy-grail
description: Each target regains 4d8 hit points, +1 per caster level (at most +40). An undead creature takes that much
  damage instead, halved by a Will save.
school: conjuration
subschool: healing
levels: { cleric: 8, druid: 9 }
domains: { healing: 8 }
components: [V, S]
aim: One creature per level, all within 30 ft of each other
actions:
  - range: close
    save: { type: will, result: half, harmless: true }
    sr: true
    intent: help
    effects: [{ kind: heal, amount: "4d8 + min(@cl, 40)", positive: true }]
    targets: "@cl"
