name: Magic Weapon, Greater
type: spell
slug: magic-weapon-greater
icon: rune-sword
description: The weapon adds a quarter of your caster level (at most +5) to attacks and damage, as an enhancement
  bonus. It doesn't work on natural weapons, except a monk's unarmed strike. A projectile loses the magic once shot.
school: transmutation
levels: { cleric: 4, paladin: 3, sorcerer: 3, wizard: 3 }
components: [V, S, M/DF]
aim: One weapon, or fifty like projectiles bundled together
actions:
  - range: close
    save: { type: will, result: negates, harmless: true, object: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: hour }
    intent: help
    effects:
      - kind: lasting
        modifiers: [{ stat: weaponEnhancement, value: "min(@cl / 4, 5)", when: [main-weapon] }]
