name: Reduce Animal
type: spell
slug: reduce-animal
icon: mouse
description: "The animal becomes one size smaller, at half height and an eighth of the weight: +2 size bonus to
  Dexterity, −2 Strength (never below 1), and the attack, AC, reach and weapon damage of the new size. Speed is
  unchanged, and gear shrinks too until it is let go. It doesn't stack with other shrinking."
school: transmutation
levels: { druid: 2, ranger: 3 }
components: [V, S]
aim: One willing Small to Huge animal touched
actions:
  - range: touch
    duration: { kind: timed, length: "@cl", unit: hour, dismissible: true }
    intent: help
    only: [vs:animal, vs:small|vs:medium|vs:large|vs:huge]
    effects:
      - kind: lasting
        modifiers:
          - { stat: size, value: -1 }
          - { stat: dex, value: 2, type: size }
          - { stat: str, value: -2, type: size }
