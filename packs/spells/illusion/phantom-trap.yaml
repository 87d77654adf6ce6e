name: Phantom Trap
type: spell
slug: phantom-trap
icon: wolf-trap
description: Any means of finding traps reports with certainty that this lock, hinge or similar device is trapped,
  though it is harmless. The casting fails within 50 ft of another phantom trap.
school: illusion
subschool: glamer
levels: { sorcerer: 2, wizard: 2 }
components: [V, S, M]
materialCost: 50
aim: One small mechanism touched
actions:
  - range: touch
    duration: { kind: permanent, dismissible: true }
