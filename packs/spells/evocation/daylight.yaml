name: Daylight
type: spell
slug: daylight
icon: sunbeams
description: Unless covered, the object gives bright light for 60 ft and dim light for 60 ft more. Creatures sensitive
  to bright light take their penalties, but it doesn't hurt those that true sunlight destroys. Where it overlaps
  magical darkness the two cancel out, and it counters and dispels darkness spells of its level or lower.
school: evocation
descriptors: [light]
levels: { bard: 3, cleric: 3, druid: 3, paladin: 3, sorcerer: 3, wizard: 3, adept: 3 }
components: [V, S]
aim: One object touched
actions:
  - range: touch
    duration: { kind: timed, length: 10 * @cl, unit: minute, dismissible: true }
