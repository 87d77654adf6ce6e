name: Secret Chest
type: spell
slug: secret-chest
icon: locked-chest
description: A chest worth 5,000 gp vanishes to the Ethereal Plane, and its 50 gp miniature lets you recall it as a
  standard action. You can own only one such pair, and without the miniature no magic brings it back. After 60 days
  there is a 5% chance of losing it, growing by 5% daily. With anything alive inside, the spell fails 75% of the time,
  and the passenger still needs air and food.
school: conjuration
subschool: summoning
levels: { sorcerer: 5, wizard: 5 }
components: [V, S, F]
aim: One chest, holding 1 cu. ft per level
actions:
  - time: minute
    timeCount: 10
    range: touch
    duration: { kind: timed, length: 60, unit: day }
