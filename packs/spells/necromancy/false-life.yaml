name: False Life
type: spell
slug: false-life
icon: heart-bottle
description: A trace of unlife gives you 1d10 temporary hit points, +1 per caster level (at most +10).
school: necromancy
levels: { sorcerer: 2, wizard: 2, assassin: 3 }
components: [V, S, M]
aim: You
actions:
  - range: personal
    duration: { kind: timed, length: "@cl", unit: hour }
    intent: help
    effects: [{ kind: temp, amount: "1d10 + min(@cl, 10)" }]
