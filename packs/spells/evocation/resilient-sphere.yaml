name: Resilient Sphere
type: spell
slug: resilient-sphere
icon: glass-ball
description: An immovable globe of force seals in a creature small enough to fit. It can breathe, but nothing passes
  in or out. Only _disintegrate_, a targeted _dispel magic_ or a rod of cancellation or negation breaks it, leaving
  the captive unhurt.
school: evocation
descriptors: [force]
levels: { sorcerer: 4, wizard: 4 }
components: [V, S, M]
aim: A sphere 1 ft across per level, around one creature
actions:
  - range: close
    save: { type: ref, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    intent: harm
