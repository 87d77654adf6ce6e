name: Minor Creation
type: spell
slug: minor-creation
icon: rope-coil
description: You make an object of dead plant matter, such as wood, rope or linen; anything intricate takes a skill
  check. A spell that uses it as a material component fails.
school: conjuration
subschool: creation
levels: { sorcerer: 4, wizard: 4, adept: 4 }
components: [V, S, M]
aim: A nonmagical object of up to 1 cu. ft per level
actions:
  - time: minute
    range: feet
    feet: 0
    duration: { kind: timed, length: "@cl", unit: hour, dismissible: true }
