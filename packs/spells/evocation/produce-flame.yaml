name: Produce Flame
type: spell
slug: produce-flame
icon: fire-ray
description: A torch-bright flame sits harmlessly in your palm. Strike with it as a melee touch, or throw it up to 120
  ft as a ranged touch, for 1d6 fire damage +1 per caster level (at most +5). It renews itself at once, but each
  attack takes a minute off the duration. It fails underwater.
school: evocation
descriptors: [fire]
levels: { druid: 1 }
domains: { fire: 2 }
components: [V, S]
aim: A flame in your hand
actions:
  - name: Throw
    range: feet
    feet: 120
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    intent: harm
    again: true
    anyTime: true
    partial: true
    effects: [{ kind: damage, amount: "1d6 + min(@cl, 5)", type: fire }]
    attack: ranged-touch
  - name: Touch
    range: touch
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    intent: harm
    again: true
    anyTime: true
    partial: true
    effects: [{ kind: damage, amount: "1d6 + min(@cl, 5)", type: fire }]
    attack: melee-touch
