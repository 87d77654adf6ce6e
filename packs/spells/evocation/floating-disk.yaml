name: Floating Disk
type: spell
slug: floating-disk
icon: frisbee
description: A shallow dish hovers 3 feet off the ground and trails 5 feet behind you, no faster than your normal
  speed. It bears 100 pounds per caster level, or 2 gallons of liquid. It vanishes and drops its load if left out of
  range or taken higher.
school: evocation
descriptors: [force]
levels: { sorcerer: 1, wizard: 1 }
components: [V, S, M]
aim: A disk of force 3 ft across
actions:
  - range: close
    duration: { kind: timed, length: "@cl", unit: hour }
