name: Blink
type: spell
slug: blink
icon: ghost-ally
description: You flicker in and out of the Ethereal Plane, and can see and attack creatures there. Attacks on you miss
  50% of the time despite Blind-Fight (20% if the attacker can either see the invisible or strike the ethereal, never
  if both), targeted spells fail as often, and areas and falls deal you half damage; force effects and abjurations
  work as usual. You attack as if invisible, at +2 and denying Dexterity to AC, but your own attacks and spells go
  astray 20% of the time. You move at three-quarters speed and can walk through solids, with a 50% chance per 5 ft of
  being thrown clear for 1d6 damage per 5 ft traveled.
school: transmutation
levels: { bard: 3, sorcerer: 3, wizard: 3 }
components: [V, S]
aim: You
actions:
  - range: personal
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    intent: help
    effects:
      - kind: lasting
        modifiers: [{ stat: missChance, value: 50 }, { stat: attack, value: 2 }]
    partial: true
  - name: Thrown clear of a solid
    rides: sequel
    intent: harm
    count: { name: Squares of 5 ft, max: 100 }
    effects: [{ kind: damage, amount: (@amount)d6 }]
