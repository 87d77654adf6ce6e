name: Temporal Stasis
type: spell
slug: temporal-stasis
icon: frozen-body
description: Your melee touch stops time for the target. It doesn't act, age or change, and nothing can harm it, until
  the spell is dispelled or ended by _freedom_.
school: transmutation
levels: { sorcerer: 8, wizard: 8 }
components: [V, S, M]
materialCost: 5000
aim: One creature touched
actions:
  - range: touch
    save: { type: fort, result: negates }
    sr: true
    duration: { kind: permanent }
    intent: harm
    attack: melee-touch
    partial: true
    effects:
      - kind: lasting
        modifiers:
          - { stat: noActions }
          - { stat: immobile }
          - { stat: immune.weapons }
          - { stat: immune.untyped }
          - { stat: immune.bludgeoning }
          - { stat: immune.piercing }
          - { stat: immune.slashing }
          - { stat: immune.acid }
          - { stat: immune.cold }
          - { stat: immune.electricity }
          - { stat: immune.fire }
          - { stat: immune.sonic }
          - { stat: immune.force }
          - { stat: immune.positive }
          - { stat: immune.negative }
          - { stat: immune.ability-damage }
          - { stat: immune.ability-drain }
          - { stat: immune.energy-drain }
          - { stat: immune.death }
          - { stat: immune.poison }
          - { stat: immune.disease }
