name: Helping Hand
type: spell
slug: helping-hand
icon: open-palm
description: A hand that only you and its quarry can see seeks the nearest creature within 5 miles that fits a
  physical description, then beckons it back to you; the creature is free to refuse. The search takes 1 round within
  100 feet, 1 minute within 1,000 feet, 10 minutes within a mile, and an hour for each further mile. It slips through
  cracks but not walls, and comes back empty after 4 hours if nobody fits.
school: evocation
levels: { cleric: 3 }
components: [V, S, DF]
aim: A ghostly hand
actions:
  - range: feet
    feet: 26400
    duration: { kind: timed, length: "@cl", unit: hour }
