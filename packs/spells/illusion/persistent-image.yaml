name: Persistent Image
type: spell
slug: persistent-image
icon: theater-curtains
description: An illusion with sight, sound, smell and warmth acts out a script of yours, speech included, with no need
  to concentrate. Whoever interacts with it may save to disbelieve.
school: illusion
subschool: figment
levels: { bard: 5, sorcerer: 5, wizard: 5 }
components: [V, S, F]
aim: A figment within four 10-ft cubes, plus one per level
actions:
  - range: long
    save: { type: will, result: disbelief }
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    zone: true
