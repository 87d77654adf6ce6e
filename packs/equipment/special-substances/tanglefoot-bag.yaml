name: Tanglefoot Bag
type: gear
slug: tanglefoot-bag
icon: powder-bag
description: Thrown as a touch attack, at −2 for each 10 ft past the first. Its glue entangles a Large or smaller
  creature for 2d4 rounds, and sticks it to the floor unless it makes a DC 15 Reflex save. Strength DC 17 or 15 points
  of slashing damage pulls it loose. Casting a spell takes Concentration DC 15.
price: 50
weight: 4
actions:
  - cost: { by: item }
    range: feet
    feet: 50
    intent: harm
    attack: ranged-touch
    only: ["!vs:huge", "!vs:gargantuan", "!vs:colossal"]
    save: { type: ref, result: partial, dc: 15 }
    duration: { kind: timed, length: 2d4, unit: round }
    effects:
      - { kind: lasting, conditions: [entangled], on: always }
      - kind: lasting
        modifiers:
          - { stat: immobile }
        on: fail
    partial: true
