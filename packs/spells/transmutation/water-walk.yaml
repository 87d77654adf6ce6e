name: Water Walk
type: spell
slug: water-walk
icon: footsteps
description: The subjects move over water, mud, snow, quicksand or any other liquid as over solid ground; lava's heat
  still burns. If submerged, they rise 60 feet a round to the surface.
school: transmutation
descriptors: [water]
levels: { cleric: 3, ranger: 3 }
components: [V, S, DF]
aim: One creature touched per level
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: 10 * @cl, unit: minute, dismissible: true }
    intent: help
    targets: "@cl"
