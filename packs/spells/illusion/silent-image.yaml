name: Silent Image
type: spell
slug: silent-image
icon: ghost
description: You make an image of an object, creature or force, and can move it within the area. It has no sound,
  smell, texture or warmth. Whoever interacts with it may save to disbelieve.
school: illusion
subschool: figment
levels: { bard: 1, sorcerer: 1, wizard: 1 }
components: [V, S, F]
aim: A figment within four 10-ft cubes, plus one per level
actions:
  - range: long
    save: { type: will, result: disbelief }
    duration: { kind: concentration }
    zone: true
