name: Align Weapon
type: spell
slug: align-weapon
icon: sword-altar
description: The weapon counts as good, evil, lawful or chaotic against damage reduction, and the spell takes the
  descriptor you pick. It fails on natural weapons, unarmed strikes and weapons that are aligned already.
school: transmutation
levels: { cleric: 2 }
components: [V, S, DF]
aim: One weapon touched, or fifty projectiles
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true, object: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    choice: { id: alignment, options: [good, evil, lawful, chaotic] }
    intent: help
    effects:
      - kind: lasting
        modifiers: [{ stat: strikes.$choice, when: [main-weapon, manufactured] }]
