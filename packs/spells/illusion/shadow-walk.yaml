name: Shadow Walk
type: spell
slug: shadow-walk
icon: walk
description: Starting from dim light, you lead the subjects along the edge of the Plane of Shadow at 50 miles an hour,
  too blurred to scout, or across it to a bordering plane in 1d4 hours. You come out 1d10 × 100 ft from your goal in a
  random direction. If that is inside something it becomes 1d10 × 1,000 ft, and failing that the nearest open space,
  with everyone fatigued. The unwilling get a save; anyone left behind has an even chance of stumbling home.
school: illusion
subschool: shadow
levels: { bard: 5, sorcerer: 6, wizard: 6 }
components: [V, S]
aim: One creature touched per level
actions:
  - name: Willing
    range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: hour, dismissible: true }
    targets: "@cl"
    intent: help
  - name: Unwilling
    range: touch
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: hour, dismissible: true }
    targets: "@cl"
    intent: harm
  - name: Shunted to open space
    rides: sequel
    range: special
    targets: 99
    intent: harm
    times: 1
    effects: [{ kind: lasting, conditions: [fatigued] }]
