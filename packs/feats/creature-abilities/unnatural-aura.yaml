name: Unnatural Aura
type: feat
slug: unnatural-aura
icon: haunting
description: >-
  Animals sense it from 30 ft. They won't come nearer, and are panicked while forced to.
kind: special
actions:
  - time: free
    intent: harm
    area: { shape: burst, size: 30, centred: true }
    only: ["vs:animal"]
    partial: true
    effects: [{ kind: lasting, conditions: [panicked] }]
