name: Polar Ray
type: spell
slug: polar-ray
icon: ice-spear
description: A ranged touch attack deals 1d6 cold damage per caster level (at most 25d6).
school: evocation
descriptors: [cold]
levels: { sorcerer: 8, wizard: 8 }
components: [V, S, F]
aim: One ray
actions:
  - range: close
    sr: true
    intent: harm
    attack: ranged-touch
    effects: [{ kind: damage, amount: "min(@cl, 25)d6", type: cold }]
