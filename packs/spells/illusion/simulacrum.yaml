name: Simulacrum
type: spell
slug: simulacrum
icon: snowman
description: Snow shaped around a piece of a creature, of Hit Dice up to twice your caster level, becomes its double
  with half its levels or Hit Dice. It obeys you utterly, never improves and melts at 0 hit points; repairs take a
  laboratory, a day and 100 gp per hit point. Those who know the original see through it with Spot against your
  Disguise check, or Sense Motive DC 20. It costs 100 gp and 100 XP (at least 1,000 XP) per Hit Die of the double.
school: illusion
subschool: shadow
levels: { sorcerer: 7, wizard: 7 }
components: [V, S, M, XP]
materialCost: 100
xpCost: 1000
aim: One duplicate creature
actions:
  - time: hour
    timeCount: 12
    range: feet
    feet: 0
    count: { name: Hit Dice of the double, max: "@cl" }
    materialCost: 100 * @amount
    xpCost: 100 * max(@amount, 10)
