name: Telekinetic Sphere
type: spell
slug: telekinetic-sphere
icon: air-zigzag
description: A globe of force seals in whatever fits; captives can breathe, but nothing passes in or out, and they
  weigh a sixteenth as much. From the next round, even from inside, you can concentrate to move it and up to 5,000 lb
  30 ft a round within medium range. Left alone it sinks harmlessly at 60 ft a round. Only _disintegrate_, a targeted
  _dispel magic_ or a rod of cancellation or negation breaks it.
school: evocation
descriptors: [force]
levels: { sorcerer: 8, wizard: 8 }
components: [V, S, M]
aim: A sphere 1 ft across per level, around creatures or objects
actions:
  - range: close
    save: { type: ref, result: negates, object: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    intent: harm
