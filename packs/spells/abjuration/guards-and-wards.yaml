name: Guards and Wards
type: spell
slug: guards-and-wards
icon: castle
description: "Fog fills the corridors, every door is arcane locked, and webs that regrow in 10 minutes choke the
  stairs. At each junction intruders have a 50% chance of going the wrong way (mind-affecting; spell resistance
  applies), and one door per level looks like wall (Will disbelief). Add one of these: dancing lights in four
  corridors, two magic mouths, two stinking clouds that return in 10 minutes, a gust of wind in one room or corridor,
  or a suggestion on one 5-foot square. Dispel magic removes one effect at a time, and mage's disjunction all of
  them."
school: abjuration
levels: { sorcerer: 6, wizard: 6 }
components: [V, S, M, F]
aim: Up to 200 sq. ft per level, 20 ft high, around you
actions:
  - time: minute
    timeCount: 30
    range: special
    duration: { kind: timed, length: 2 * @cl, unit: hour, dismissible: true }
