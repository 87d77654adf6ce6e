name: Defensive Roll
type: feat
slug: defensive-roll
icon: dodging
description: >-
  Once a day, when a blow that you see coming would drop you to 0 hit points or fewer, roll a Reflex save against a DC
  equal to its damage. Success halves it; evasion does not apply. An attack's card rolls it for you; click it only for
  damage that is entered by hand.
kind: feature
modifiers: [{ stat: defensiveRoll }]
uses: 1
actions:
  - time: free
    cost: { by: uses }
    range: personal
