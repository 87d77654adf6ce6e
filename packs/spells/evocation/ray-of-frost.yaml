name: Ray of Frost
type: spell
slug: ray-of-frost
icon: snowflake-1
description: A ranged touch attack deals 1d3 cold damage.
school: evocation
descriptors: [cold]
levels: { sorcerer: 0, wizard: 0 }
components: [V, S]
aim: One ray
actions:
  - range: close
    sr: true
    intent: harm
    attack: ranged-touch
    effects: [{ kind: damage, amount: 1d3, type: cold }]
