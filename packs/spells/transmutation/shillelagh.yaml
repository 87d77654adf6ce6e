name: Shillelagh
type: spell
slug: shillelagh
icon: wood-club
description: "In your hands alone the weapon, both ends of a staff, has a +1 enhancement bonus and deals damage as if
  two sizes larger: 1d8 if Small, 2d6 if Medium, 3d6 if Large."
school: transmutation
levels: { druid: 1 }
components: [V, S, DF]
aim: Your nonmagical oak club or quarterstaff
actions:
  - range: touch
    save: { type: will, result: negates, object: true, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: help
    effects:
      - kind: lasting
        modifiers:
          - { stat: weaponEnhancement, value: 1, when: [weapon:club|weapon:quarterstaff] }
          - { stat: weaponStep, value: 2, when: [weapon:club|weapon:quarterstaff] }
    only: [vs:self]
