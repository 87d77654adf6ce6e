name: Cure Light Wounds
type: spell
slug: cure-light-wounds
icon: healing
description: Your touch restores 1d8 hit points, +1 per caster level (at most +5). An undead creature takes that much
  damage instead, halved by a Will save.
school: conjuration
subschool: healing
levels: { bard: 1, cleric: 1, druid: 1, paladin: 1, ranger: 2, adept: 1, blackguard: 1 }
domains: { healing: 1 }
components: [V, S]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: half, harmless: true }
    sr: true
    intent: help
    effects: [{ kind: heal, amount: "1d8 + min(@cl, 5)", positive: true }]
