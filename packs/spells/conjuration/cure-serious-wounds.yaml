name: Cure Serious Wounds
type: spell
slug: cure-serious-wounds
icon: health-increase
description: Your touch restores 3d8 hit points, +1 per caster level (at most +15). An undead creature takes that much
  damage instead, halved by a Will save.
school: conjuration
subschool: healing
levels: { bard: 3, cleric: 3, druid: 4, paladin: 4, ranger: 4, adept: 3, blackguard: 3 }
domains: { healing: 3 }
components: [V, S]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: half, harmless: true }
    sr: true
    intent: help
    effects: [{ kind: heal, amount: "3d8 + min(@cl, 15)", positive: true }]
