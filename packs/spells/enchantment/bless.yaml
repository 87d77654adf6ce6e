name: Bless
type: spell
slug: bless
icon: prayer
description: You and your allies take heart, with a +1 morale bonus on attacks and on saves against fear. It counters
  and dispels [bane](slug:bane).
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { cleric: 1, paladin: 1, adept: 1 }
components: [V, S, DF]
aim: You and all allies within 50 ft
actions:
  - range: feet
    counters: [bane]
    feet: 50
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    area: { shape: burst, size: 50, centred: true }
    only: [vs:ally]
    intent: help
    effects:
      - { kind: remove, spells: [bane], instead: true }
      - kind: lasting
        modifiers:
          - { stat: attack, value: 1, type: morale }
          - { stat: save, value: 1, type: morale, when: [effect:fear] }
