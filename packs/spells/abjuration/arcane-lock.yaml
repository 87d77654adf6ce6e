name: Arcane Lock
type: spell
slug: arcane-lock
icon: padlock
description: You alone can open the target freely. Others must dispel the lock, suppress it for 10 minutes with
  [knock](slug:knock), or break in at a DC 10 higher than usual.
school: abjuration
levels: { sorcerer: 2, wizard: 2 }
components: [V, S, M]
materialCost: 25
aim: One door, chest or portal touched, up to 30 sq ft per level
actions:
  - range: touch
    duration: { kind: permanent }
