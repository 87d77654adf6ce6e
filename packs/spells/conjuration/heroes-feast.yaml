name: Heroes' Feast
type: spell
slug: heroes-feast
icon: hot-meal
description: A banquet appears, takes an hour to eat, and is wasted if interrupted. Diners are then cured of disease,
  sickness and nausea. For 12 hours they are immune to poison and fear, have a +1 morale bonus on attacks and Will
  saves, and have 1d8 temporary hit points +1 per two caster levels (at most +10).
school: conjuration
subschool: creation
levels: { bard: 6, cleric: 6 }
components: [V, S, DF]
aim: A feast for one creature per level
actions:
  - time: minute
    timeCount: 10
    range: close
    duration: { kind: timed, length: 13, unit: hour }
    intent: help
    targets: "@cl"
    effects:
      - { kind: lasting }
      - { kind: remove, conditions: [sickened, nauseated], traits: [disease], later: { after: 1, unit: hour } }
      - { kind: temp, amount: "1d8 + min(@cl / 2, 10)", later: { after: 1, unit: hour }, length: 12, unit: hour }
      - kind: lasting
        later: { after: 1, unit: hour }
        modifiers:
          - { stat: immune.poison }
          - { stat: immune.fear }
          - { stat: attack, value: 1, type: morale }
          - { stat: will, value: 1, type: morale }
        length: 12
        unit: hour
