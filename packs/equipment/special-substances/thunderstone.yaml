name: Thunderstone
type: gear
slug: thunderstone
icon: sonic-boom
description: Thrown at a square (AC 5, at −2 for each 20 ft past the first), it deafens everyone within 10 ft for an
  hour. A DC 15 Fortitude save negates this.
price: 30
weight: 1
actions:
  - cost: { by: item }
    range: feet
    feet: 100
    area: { shape: burst, size: 10 }
    intent: harm
    save: { type: fort, result: negates, dc: 15 }
    traits: [sonic]
    duration: { kind: timed, length: 1, unit: hour }
    effects:
      - { kind: lasting, conditions: [deafened] }
    partial: true
