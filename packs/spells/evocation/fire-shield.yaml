name: Fire Shield
type: spell
slug: fire-shield
icon: fire-shield
description: Thin flames light 10 feet around you. Whoever hits you in melee, unless with a reach weapon, takes 1d6
  damage +1 per caster level (at most +15); spell resistance applies. A warm shield deals fire and halves cold damage
  to you, and a chill shield deals cold and halves fire. Against that energy, a Reflex save for half leaves you
  unharmed.
school: evocation
levels: { sorcerer: 4, wizard: 4 }
domains: { fire: 5, sun: 4 }
components: [V, S, M/DF]
aim: You
actions:
  - name: Warm shield
    range: personal
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    intent: help
    traits: [fire]
    effects: [{ kind: lasting, modifiers: [{ stat: halved.cold }, { stat: evasion, when: [effect:cold] }] }]
  - name: Chill shield
    range: personal
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    intent: help
    traits: [cold]
    effects: [{ kind: lasting, modifiers: [{ stat: halved.fire }, { stat: evasion, when: [effect:fire] }] }]
  - rides: struck
    of: Warm shield
    when: [melee, "!reach"]
    sr: true
    traits: [fire]
    effects: [{ kind: damage, amount: "1d6 + min(@cl, 15)", type: fire }]
  - rides: struck
    of: Chill shield
    when: [melee, "!reach"]
    sr: true
    traits: [cold]
    effects: [{ kind: damage, amount: "1d6 + min(@cl, 15)", type: cold }]
