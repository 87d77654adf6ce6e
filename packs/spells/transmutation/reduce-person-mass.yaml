name: Reduce Person, Mass
type: spell
slug: reduce-person-mass
icon: minions
description: "Each target becomes one size smaller, at half height and an eighth of the weight: +2 size bonus to
  Dexterity, −2 Strength (never below 1), and the attack, AC, reach and weapon damage of the new size. Speed is
  unchanged, and gear shrinks too until it is let go. It doesn't stack with other shrinking, and it counters and
  dispels _enlarge person_."
school: transmutation
levels: { sorcerer: 4, wizard: 4 }
components: [V, S, M]
aim: One humanoid per level, all within 30 ft of each other
actions:
  - name: Willing
    counters: [enlarge-person, enlarge-person-mass]
    time: round
    range: close
    save: { type: fort, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    only: [vs:humanoid]
    effects:
      - { kind: remove, spells: [enlarge-person, enlarge-person-mass], instead: true }
      - { kind: remove, spells: [reduce-person] }
      - kind: lasting
        modifiers:
          - { stat: size, value: -1 }
          - { stat: dex, value: 2, type: size }
          - { stat: str, value: -2, type: size }
    targets: "@cl"
    intent: help
  - name: Unwilling
    time: round
    range: close
    save: { type: fort, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    only: [vs:humanoid]
    effects:
      - { kind: remove, spells: [enlarge-person, enlarge-person-mass], instead: true }
      - { kind: remove, spells: [reduce-person] }
      - kind: lasting
        modifiers:
          - { stat: size, value: -1 }
          - { stat: dex, value: 2, type: size }
          - { stat: str, value: -2, type: size }
    targets: "@cl"
    intent: harm
