name: Cure Critical Wounds
type: spell
slug: cure-critical-wounds
icon: glowing-hands
description: Your touch restores 4d8 hit points, +1 per caster level (at most +20). An undead creature takes that much
  damage instead, halved by a Will save.
school: conjuration
subschool: healing
levels: { bard: 4, cleric: 4, druid: 5, adept: 4, blackguard: 4 }
domains: { healing: 4 }
components: [V, S]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: half, harmless: true }
    sr: true
    intent: help
    effects: [{ kind: heal, amount: "4d8 + min(@cl, 20)", positive: true }]
