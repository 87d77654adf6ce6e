name: Major Image
type: spell
slug: major-image
icon: drama-masks
description: You create the sight, sound, smell and warmth of an object, creature or force, and can move it within
  range while you concentrate. It lasts 3 rounds after you stop. A foe's blow ends it unless you make it react
  convincingly.
school: illusion
subschool: figment
levels: { bard: 3, sorcerer: 3, wizard: 3 }
components: [V, S, F]
aim: A figment filling up to four 10-ft cubes, plus one per level
actions:
  - range: long
    save: { type: will, result: disbelief }
    duration: { kind: concentration, lingers: 3 }
    zone: true
