name: Create Food and Water
type: spell
slug: create-food-and-water
icon: sliced-bread
description: You make plain, filling food and clean water. The water keeps, but the food spoils in 24 hours unless
  [purify food and drink](slug:purify-food-and-drink) gives it another day.
school: conjuration
subschool: creation
levels: { cleric: 3 }
components: [V, S]
aim: A day's food and water for three humans or one horse per level
actions:
  - time: minute
    timeCount: 10
    range: close
    duration: { kind: timed, length: 24, unit: hour }
