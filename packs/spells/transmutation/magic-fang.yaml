name: Magic Fang
type: spell
slug: magic-fang
icon: fangs
description: One of the subject's natural weapons, or its fist, gets +1 (enhancement) to hit and to damage. Unarmed
  strikes stay nonlethal.
school: transmutation
levels: { druid: 1, ranger: 1 }
components: [V, S, DF]
aim: One living creature touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: help
    only: [vs:living]
    effects:
      - kind: lasting
        modifiers:
          - stat: weaponEnhancement
            value: 1
            when: [natural|unarmed]
            note: with the chosen natural weapon
