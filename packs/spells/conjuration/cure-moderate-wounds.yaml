name: Cure Moderate Wounds
type: spell
slug: cure-moderate-wounds
icon: health-normal
description: Your touch restores 2d8 hit points, +1 per caster level (at most +10). An undead creature takes that much
  damage instead, halved by a Will save.
school: conjuration
subschool: healing
levels: { bard: 2, cleric: 2, druid: 3, paladin: 3, ranger: 3, adept: 2, blackguard: 2 }
domains: { healing: 2 }
components: [V, S]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: half, harmless: true }
    sr: true
    intent: help
    effects: [{ kind: heal, amount: "2d8 + min(@cl, 10)", positive: true }]
