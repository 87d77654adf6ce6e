name: Ethereal Jaunt
type: spell
slug: ethereal-jaunt
icon: ghost
description: >-
  You and your gear pass to the Ethereal Plane until the spell ends. An ethereal creature is unseen and bodiless,
  moves in any direction and through solids at half speed, and dimly sees and hears the Material Plane out to 60 ft.
  It can affect only other ethereal things, while force effects and abjurations still reach it. Returning inside
  something solid throws it to the nearest open space, for 1d6 damage per 5 ft. Roll that before the spell ends.
school: transmutation
levels: { cleric: 7, sorcerer: 7, wizard: 7 }
components: [V, S]
aim: You
actions:
  - range: personal
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    intent: help
    partial: true
    effects: [{ kind: lasting, conditions: [invisible], modifiers: [{ stat: halfSpeed }] }]
  - name: Thrown clear of a solid
    rides: sequel
    intent: harm
    count: { name: Squares of 5 ft, max: 100 }
    effects: [{ kind: damage, amount: (@amount)d6 }]
