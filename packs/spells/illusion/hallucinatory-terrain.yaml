name: Hallucinatory Terrain
type: spell
slug: hallucinatory-terrain
icon: oasis
description: One kind of natural landscape takes on the look, sound and smell of another. Buildings, gear and
  creatures appear as they are.
school: illusion
subschool: glamer
levels: { bard: 4, sorcerer: 4, wizard: 4 }
components: [V, S, M]
aim: One 30-ft cube per level, shaped as you like
actions:
  - time: minute
    timeCount: 10
    range: long
    save: { type: will, result: disbelief }
    duration: { kind: timed, length: 2 * @cl, unit: hour, dismissible: true }
    zone: true
