name: Iron Body
type: spell
slug: iron-body
icon: metal-golem-head
description: You become living iron, with damage reduction 15/adamantine, half damage from acid and fire, and an iron
  golem's weaknesses. You are immune to electricity, critical hits, ability damage, blindness, deafness, disease,
  poison, stunning, drowning and whatever else needs a living body. You have a +6 enhancement bonus to Strength, −6
  Dexterity (not below 1), half speed, 50% arcane spell failure and a −8 armor check penalty. Your fists count as
  armed and hit like a club of your size. You weigh ten times as much, sink, and can't drink.
school: transmutation
levels: { sorcerer: 8, wizard: 8 }
domains: { earth: 8 }
components: [V, S, M/DF]
aim: You
actions:
  - range: personal
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    intent: help
    partial: true
    effects:
      - kind: lasting
        modifiers:
          - { stat: dr.adamantine, value: 15 }
          - { stat: str, value: 6, type: enhancement }
          - { stat: dex, value: -6 }
          - { stat: halfSpeed }
          - { stat: spellFailure, value: 50 }
          - { stat: halved.acid }
          - { stat: halved.fire }
          - { stat: immune.electricity }
          - { stat: immune.critical }
          - { stat: immune.ability-damage }
          - { stat: immune.blinded }
          - { stat: immune.deafened }
          - { stat: immune.disease }
          - { stat: immune.poison }
          - { stat: immune.stunned }
          - { stat: lethalUnarmed }
          - { stat: unarmedStep, value: 2 }
          - { stat: skill.balance, value: -8 }
          - { stat: skill.climb, value: -8 }
          - { stat: skill.escape-artist, value: -8 }
          - { stat: skill.hide, value: -8 }
          - { stat: skill.jump, value: -8 }
          - { stat: skill.move-silently, value: -8 }
          - { stat: skill.sleight-of-hand, value: -8 }
          - { stat: skill.tumble, value: -8 }
          - { stat: skill.swim, value: -16 }
