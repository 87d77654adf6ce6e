name: Mounted Combat
type: feat
slug: mounted-combat
icon: mounted-knight
description: >-
  Once a round, when your mount is hit, roll Ride. If that beats the attack roll, the blow misses. Use it on the mount before the hit is applied.
fighterBonus: true
prerequisites: [{ needs: skill, what: ride, min: 1 }]
actions:
  - time: free
    perRound: true
    range: touch
    intent: help
    check: ride
    effects: [{ kind: lasting, length: 1, unit: round, modifiers: [{ stat: parry, value: "@check" }] }]
