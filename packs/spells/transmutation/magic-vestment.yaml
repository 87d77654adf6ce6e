name: Magic Vestment
type: spell
slug: magic-vestment
icon: breastplate
description: A quarter of your caster level (at most +5) becomes the armor's or shield's enhancement bonus. Ordinary
  clothes count as armor with a bonus of 0.
school: transmutation
levels: { cleric: 3 }
domains: { strength: 3, war: 3 }
components: [V, S, DF]
aim: One armor or shield touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true, object: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: hour }
    intent: help
    choice: { id: mode, options: [armor, shield] }
    effects:
      - kind: lasting
        when: [choice:armor]
        modifiers: [{ stat: armorEnhancement, value: "min(@cl / 4, 5)" }]
      - kind: lasting
        when: [choice:shield]
        modifiers: [{ stat: shieldEnhancement, value: "min(@cl / 4, 5)" }]
