name: Flask of Acid
type: gear
slug: flask-of-acid
icon: fizzing-flask
description: Thrown as a touch attack, at −2 for each 10 ft past the first. A hit deals 1d6 acid damage, and the
  splash deals 1 to everyone within 5 ft.
price: 10
weight: 1
actions:
  - cost: { by: item }
    range: feet
    feet: 50
    intent: harm
    attack: ranged-touch
    traits: [acid]
    effects:
      - { kind: damage, amount: 1d6, type: acid }
    partial: true
