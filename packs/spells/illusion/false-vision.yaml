name: False Vision
type: spell
slug: false-vision
icon: crystal-ball
description: Anyone scrying into the area gets a scene of your invention, with sound, smell and warmth. The scene
  stands still except while you concentrate on changing it.
school: illusion
subschool: glamer
levels: { bard: 5, sorcerer: 5, wizard: 5 }
domains: { trickery: 5 }
components: [V, S, M]
materialCost: 250
aim: 40-ft-radius emanation
actions:
  - range: touch
    duration: { kind: timed, length: "@cl", unit: hour, dismissible: true }
