name: Displacement
type: spell
slug: displacement
icon: double-face-mask
description: The target seems to stand about 2 ft from where it is, so attacks miss it 50% of the time, though it can
  be targeted as usual. [True seeing](slug:true-seeing) shows its real place.
school: illusion
subschool: glamer
levels: { bard: 3, sorcerer: 3, wizard: 3 }
components: [V, M]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    intent: help
    effects: [{ kind: lasting, modifiers: [{ stat: missChance, value: 50 }] }]
