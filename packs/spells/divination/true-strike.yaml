name: True Strike
type: spell
slug: true-strike
icon: bullseye
description: Your next attack roll, if made before the next round ends, has a +20 insight bonus and ignores the miss
  chance for concealment.
school: divination
levels: { sorcerer: 1, wizard: 1, assassin: 1 }
components: [V, F]
aim: You
actions:
  - range: personal
    duration: { kind: timed, length: 2, unit: round }
    intent: help
    effects:
      - kind: lasting
        until: used
        modifiers: [{ stat: attack, value: 20, type: insight }, { stat: ignoreConcealment }]
