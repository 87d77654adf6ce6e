name: Slow
type: spell
slug: slow
icon: snail
description: The targets get only one move or standard action a turn, move at half speed, and take −1 on attacks, AC
  and Reflex saves. It doesn't stack with itself, and it counters and dispels _haste_.
school: transmutation
levels: { bard: 3, sorcerer: 3, wizard: 3 }
components: [V, S, M]
aim: One creature per level, all within 30 ft of each other
actions:
  - range: close
    counters: [haste]
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: round }
    intent: harm
    targets: "@cl"
    traits: [binding]
    partial: true
    effects:
      - { kind: remove, spells: [haste], instead: true }
      - kind: lasting
        modifiers:
          - { stat: attack, value: -1 }
          - { stat: ac, value: -1 }
          - { stat: ref, value: -1 }
          - { stat: halfSpeed }
