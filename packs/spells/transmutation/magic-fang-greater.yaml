name: Magic Fang, Greater
type: spell
slug: magic-fang-greater
icon: bestial-fangs
description: One of the subject's natural weapons, or its fist, adds a quarter of your caster level (at most +5) to
  attacks and damage, as an enhancement bonus. Or all its natural weapons have +1.
school: transmutation
levels: { druid: 3, ranger: 3 }
components: [V, S, DF]
aim: One living creature
actions:
  - name: One natural weapon
    range: close
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: hour }
    intent: help
    only: [vs:living]
    effects:
      - kind: lasting
        modifiers:
          - stat: weaponEnhancement
            value: min(@cl / 4, 5)
            when: [natural|unarmed]
            note: with the chosen natural weapon
  - name: All natural weapons
    range: close
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: hour }
    intent: help
    only: [vs:living]
    effects:
      - kind: lasting
        modifiers: [{ stat: weaponEnhancement, value: 1, when: [natural|unarmed] }]
