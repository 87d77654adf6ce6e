name: Cure Minor Wounds
type: spell
slug: cure-minor-wounds
icon: hand-bandage
description: Your touch restores 1 hit point. An undead creature takes that much damage instead, halved by a Will save.
school: conjuration
subschool: healing
levels: { cleric: 0, druid: 0, adept: 0 }
components: [V, S]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: half, harmless: true }
    sr: true
    intent: help
    effects: [{ kind: heal, amount: 1, positive: true }]
