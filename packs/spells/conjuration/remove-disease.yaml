name: Remove Disease
type: spell
slug: remove-disease
icon: medicines
description: Cures every disease the subject has and kills parasites such as green slime, except those that name a
  stronger remedy or caster. It gives no protection against catching them again.
school: conjuration
subschool: healing
levels: { cleric: 3, druid: 3, ranger: 3, adept: 3 }
components: [V, S]
aim: One creature touched
actions:
  - range: touch
    save: { type: fort, result: negates, harmless: true }
    sr: true
    intent: help
    effects: [{ kind: remove, traits: [disease] }]
