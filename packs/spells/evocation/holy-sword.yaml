name: Holy Sword
type: spell
slug: holy-sword
icon: shining-sword
description: The weapon becomes a +5 holy weapon, dealing 2d6 extra damage to evil foes, in place of any magic it had;
  artifacts are unaffected. It radiates a magic circle against evil, renewed on your turn if ended. The spell lapses a
  round after you let go of the weapon, and you can have only one.
school: evocation
descriptors: [good]
levels: { paladin: 4 }
components: [V, S]
aim: One melee weapon touched
actions:
  - range: touch
    duration: { kind: timed, length: "@cl", unit: round }
    intent: help
    partial: true
    effects:
      - kind: lasting
        modifiers:
          - { stat: weaponEnhancement, value: 5, when: [main-weapon] }
          - { stat: extraDamage.weapon, value: 2d6, when: [main-weapon, vs:evil] }
          - { stat: strikes.good, when: [main-weapon] }
          - { stat: ac, value: 2, type: deflection, when: [vs:evil] }
          - { stat: save, value: 2, type: resistance, when: [vs:evil] }
