name: Improved Grab
type: feat
slug: improved-grab
icon: grab
description: >-
  When the named attack hits, it can start a grapple as a free action, with no touch attack and no attack of
  opportunity. Unless noted, the foe must be smaller than it. Each later grapple check that it wins deals that attack's
  damage. At −20 on its checks it holds the foe with that limb alone and does not count as grappling.
kind: special
actions:
  - { name: Hold, time: free, intent: harm, partial: true, effects: [{ kind: lasting, conditions: [grappling] }] }
