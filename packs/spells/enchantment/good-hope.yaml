name: Good Hope
type: spell
slug: good-hope
icon: sunrise
description: The subjects take heart, with a +2 morale bonus on attacks, weapon damage, saves, ability checks and
  skill checks. It counters and dispels crushing despair.
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { bard: 3 }
components: [V, S]
aim: One living creature per level, all within 30 ft of each other
actions:
  - range: medium
    counters: [crushing-despair]
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: help
    targets: "@cl"
    only: [vs:living]
    effects:
      - { kind: remove, spells: [crushing-despair], instead: true }
      - kind: lasting
        modifiers:
          - { stat: attack, value: 2, type: morale }
          - { stat: damage, value: 2, type: morale }
          - { stat: save, value: 2, type: morale }
          - { stat: check, value: 2, type: morale }
          - { stat: skill, value: 2, type: morale }
