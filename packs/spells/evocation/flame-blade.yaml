name: Flame Blade
type: spell
slug: flame-blade
icon: flaming-trident
description: You wield a 3-foot beam of flame like a scimitar, making melee touch attacks for 1d8 fire damage +1 per
  two caster levels (at most +10), with no Strength modifier. It kindles what burns easily, and fails underwater.
school: evocation
descriptors: [fire]
levels: { druid: 2 }
components: [V, S, DF]
aim: A blade of fire in your hand
actions:
  - range: feet
    feet: 0
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    intent: harm
    attack: melee-touch
    again: true
    anyTime: true
    effects: [{ kind: damage, amount: "1d8 + min(@cl / 2, 10)", type: fire }]
