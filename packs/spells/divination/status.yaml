name: Status
type: spell
slug: status
icon: heart-beats
description: You always know each subject's direction and distance, and whether it is hurt, dying, poisoned or under
  any other condition. The link to one breaks if it dies or leaves the plane.
school: divination
levels: { cleric: 2 }
components: [V, S]
aim: One living creature touched per three levels
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: hour }
    intent: help
    only: [vs:living]
    targets: max(@cl / 3, 1)
