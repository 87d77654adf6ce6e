name: Trip
type: feat
slug: trip
icon: foot-trip
description: >-
  After a hit with the named attack it can try to trip as a free action, with no touch attack and no attack of
  opportunity. If it fails, the foe can't trip it back.
kind: special
actions:
  - { name: Knock down, time: free, intent: harm, partial: true, effects: [{ kind: lasting, conditions: [prone] }] }
