name: Crushing Despair
type: spell
slug: crushing-despair
icon: broken-heart
description: Grief gives the targets −2 on attacks, weapon damage, saves, ability checks and skill checks. It counters
  and dispels [good hope](slug:good-hope).
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { bard: 3, sorcerer: 4, wizard: 4 }
components: [V, S, M]
aim: 30-ft cone
actions:
  - range: feet
    counters: [good-hope]
    feet: 30
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: harm
    area: { shape: cone, size: 30 }
    effects:
      - { kind: remove, spells: [good-hope], instead: true }
      - kind: lasting
        modifiers:
          - { stat: attack, value: -2 }
          - { stat: damage, value: -2 }
          - { stat: save, value: -2 }
          - { stat: check, value: -2 }
          - { stat: skill, value: -2 }
