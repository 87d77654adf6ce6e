name: Tiny Hut
type: spell
slug: tiny-hut
icon: camping-tent
description: A fixed dome shelters you and nine other Medium creatures from rain, dust and any wind short of a
  hurricane. It stays at 70° F while it is 0° to 100° outside, shifting degree for degree beyond that, and glows dimly
  on command. Those inside see out and have total concealment from those outside, but creatures, weapons and most
  spells pass freely. It ends if you leave.
school: evocation
descriptors: [force]
levels: { bard: 3, sorcerer: 3, wizard: 3 }
components: [V, S, M]
aim: A sphere of 20-ft radius around you
actions:
  - range: feet
    feet: 20
    duration: { kind: timed, length: 2 * @cl, unit: hour, dismissible: true }
    zone: true
  - name: Shelters those inside this round
    rides: sequel
    range: special
    targets: 10
    intent: help
    partial: true
    effects: [{ kind: lasting, length: 1, unit: round, modifiers: [{ stat: missChance, value: 50 }] }]
