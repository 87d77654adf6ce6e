name: Minor Image
type: spell
slug: minor-image
icon: domino-mask
description: You create the image of an object, creature or force, with slight sounds but no intelligible speech, and
  can move it within its area. It lasts 2 rounds after you stop concentrating.
school: illusion
subschool: figment
levels: { bard: 2, sorcerer: 2, wizard: 2 }
components: [V, S, F]
aim: A figment filling up to four 10-ft cubes, plus one per level
actions:
  - range: long
    save: { type: will, result: disbelief }
    duration: { kind: concentration, lingers: 2 }
    zone: true
