name: Prayer
type: spell
slug: prayer
icon: prayer
description: You and your allies get a +1 luck bonus on attacks, weapon damage, saves and skill checks. Your foes take
  −1 on the same rolls.
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { cleric: 3, paladin: 3 }
components: [V, S, DF]
aim: Allies and foes within 40 ft of you
actions:
  - range: feet
    feet: 40
    sr: true
    duration: { kind: timed, length: "@cl", unit: round }
    intent: mixed
    area: { shape: burst, size: 40, centred: true }
    effects:
      - kind: lasting
        when: [vs:ally]
        modifiers:
          - { stat: attack, value: 1, type: luck }
          - { stat: damage, value: 1, type: luck }
          - { stat: save, value: 1, type: luck }
          - { stat: skill, value: 1, type: luck }
      - kind: lasting
        when: [vs:foe]
        modifiers:
          - { stat: attack, value: -1 }
          - { stat: damage, value: -1 }
          - { stat: save, value: -1 }
          - { stat: skill, value: -1 }
