name: Alchemist's Fire
type: gear
slug: alchemists-fire
icon: fire-bottle
description: Thrown as a touch attack, at −2 for each 10 ft past the first. A hit deals 1d6 fire damage, and 1d6 more
  a round later unless the target puts it out with a full-round action and a DC 15 Reflex save. The splash deals 1 to
  everyone within 5 ft.
price: 20
weight: 1
actions:
  - cost: { by: item }
    range: feet
    feet: 50
    intent: harm
    attack: ranged-touch
    traits: [fire]
    effects:
      - { kind: damage, amount: 1d6, type: fire }
      - { kind: damage, amount: 1d6, type: fire, later: { after: 1, unit: round } }
    partial: true
