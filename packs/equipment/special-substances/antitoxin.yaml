name: Antitoxin
type: gear
slug: antitoxin
icon: health-potion
description: For an hour, the drinker has a +5 alchemical bonus on Fortitude saves against poison.
price: 50
actions:
  - cost: { by: item }
    range: touch
    intent: help
    duration: { kind: timed, length: 1, unit: hour }
    effects:
      - kind: lasting
        modifiers:
          - { stat: fort, value: 5, type: alchemical, when: [effect:poison] }
