name: Permanent Image
type: spell
slug: permanent-image
icon: mona-lisa
description: A lasting false creature, object or force can be seen, heard and smelled, and gives off warmth. It stays
  still unless you concentrate to move it within range. Whoever interacts with it may save to disbelieve.
school: illusion
subschool: figment
levels: { bard: 6, sorcerer: 6, wizard: 6 }
components: [V, S, F]
materialCost: 100
aim: A figment within a 20-ft cube, plus a 10-ft cube per level
actions:
  - range: long
    save: { type: will, result: disbelief }
    duration: { kind: permanent, dismissible: true }
    zone: true
