name: Phantom Steed
type: spell
slug: phantom-steed
icon: horse-head
description: A silent Large mount with tack carries you, or one rider you name, and 10 lb per caster level. It has AC
  18, 7 hit points +1 per level, and a speed of 20 ft per level (at most 240 ft); it never fights, and animals won't
  attack it. From caster level 8 it crosses sand, mud and swamp at full speed, from 10 it walks on water, from 12 on
  air for a round at a time, and from 14 it flies (average maneuverability).
school: conjuration
subschool: creation
levels: { bard: 3, sorcerer: 3, wizard: 3 }
components: [V, S]
aim: One half-real horse
actions:
  - time: minute
    timeCount: 10
    range: feet
    feet: 0
    duration: { kind: timed, length: "@cl", unit: hour, dismissible: true }
