name: Holy Water
type: gear
slug: holy-water
icon: holy-water
description: Thrown as a touch attack, at −2 for each 10 ft past the first. A hit deals 2d4 damage to an undead
  creature or evil outsider, and the splash deals 1 to any within 5 ft. On the incorporeal it must be poured from an
  adjacent square.
price: 25
weight: 1
actions:
  - cost: { by: item }
    range: feet
    feet: 50
    intent: harm
    attack: ranged-touch
    only: [vs:undead|vs:outsider, vs:undead|vs:evil]
    effects:
      - { kind: damage, amount: 2d4, type: untyped }
    partial: true
