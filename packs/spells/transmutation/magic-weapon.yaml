name: Magic Weapon
type: spell
slug: magic-weapon
icon: magic-axe
description: The weapon gets +1 (enhancement) to hit and to damage, which doesn't stack with masterwork quality. It
  doesn't work on natural weapons, except a monk's unarmed strike.
school: transmutation
levels: { cleric: 1, paladin: 1, sorcerer: 1, wizard: 1, blackguard: 1 }
domains: { war: 1 }
components: [V, S, DF]
aim: One weapon touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true, object: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: help
    effects:
      - kind: lasting
        modifiers: [{ stat: weaponEnhancement, value: 1, when: [main-weapon] }]
