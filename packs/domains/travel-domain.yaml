name: Travel Domain
type: domain
slug: travel-domain
icon: walking-boot
description: >-
  **Token Pool** (this system's conversion): as a free action, hold from 1 token up to your rate, and for 2 rounds per
  token magic can't hinder your movement, as with [freedom of movement](slug:freedom-of-movement). **Mana:** the same,
  for a round per cleric level each day, split as you like. Under both, Survival is a class skill.
spells:
  [
    longstrider,
    locate-object,
    fly,
    dimension-door,
    teleport,
    find-the-path,
    teleport-greater,
    phase-door,
    astral-projection,
  ]
modifiers: [{ stat: classSkill.survival }]
uses: "@cl"
actions:
  - rules: tokens
    time: free
    cost: { by: tokens, variable: true }
    range: personal
    intent: help
    duration: { kind: timed, length: 2 * @spent, unit: round, dismissible: true }
    effects:
      - kind: lasting
        modifiers:
          - { stat: immune.binding }
          - { stat: immune.paralyzed, when: [effect:spell] }
          - { stat: immune.entangled, when: [effect:spell] }
  - rules: mana
    time: free
    cost: { by: uses, variable: true }
    range: personal
    intent: help
    duration: { kind: timed, length: "@spent", unit: round, dismissible: true }
    effects:
      - kind: lasting
        modifiers:
          - { stat: immune.binding }
          - { stat: immune.paralyzed, when: [effect:spell] }
          - { stat: immune.entangled, when: [effect:spell] }
