name: Etherealness
type: spell
slug: etherealness
icon: portal
description: >-
  You and those who join hands with you pass, with your gear, to the Ethereal Plane until the spell ends, and may part
  ways there. An ethereal creature is unseen and bodiless, moves in any direction and through solids at half speed,
  and dimly sees and hears the Material Plane out to 60 ft. It can affect only other ethereal things, while force
  effects and abjurations still reach it. Returning inside something solid throws it to the nearest open space, for
  1d6 damage per 5 ft. Roll that before the spell ends.
school: transmutation
levels: { cleric: 9, sorcerer: 9, wizard: 9 }
components: [V, S]
aim: You and one willing creature touched per three levels
actions:
  - range: touch
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    intent: help
    targets: 1 + @cl / 3
    partial: true
    effects: [{ kind: lasting, conditions: [invisible], modifiers: [{ stat: halfSpeed }] }]
  - name: Thrown clear of a solid
    rides: sequel
    range: special
    intent: harm
    count: { name: Squares of 5 ft, max: 100 }
    effects: [{ kind: damage, amount: (@amount)d6 }]
