name: Chaos Hammer
type: spell
slug: chaos-hammer
icon: explosion-rays
description: "Lawful creatures take 1d8 damage per two caster levels (at most 5d8), or 1d6 per level (at most 10d6) if
  they are outsiders. They are also slowed for 1d6 rounds: half speed, one move or standard action a turn, and −1 on
  attacks, AC and Reflex saves. A Will save halves the damage and prevents the slowing. Creatures neither lawful nor
  chaotic take half damage (a quarter on a save) and aren't slowed; chaotic ones are unharmed."
school: evocation
descriptors: [chaotic]
levels: {}
domains: { chaos: 4 }
components: [V, S]
aim: 20-ft-radius burst
actions:
  - range: medium
    save: { type: will, result: half }
    sr: true
    intent: harm
    area: { shape: burst, size: 20 }
    only: ["!vs:chaotic"]
    partial: true
    effects:
      - { kind: damage, amount: "min(@cl / 2, 5)d8", type: untyped, when: [vs:lawful, "!vs:outsider"] }
      - { kind: damage, amount: "min(@cl, 10)d6", type: untyped, when: [vs:lawful, vs:outsider] }
      - { kind: damage, amount: "min(@cl / 2, 5)d8", halved: true, when: ["!vs:lawful", "!vs:chaotic"] }
      - kind: lasting
        modifiers:
          - { stat: attack, value: -1 }
          - { stat: ac, value: -1 }
          - { stat: ref, value: -1 }
          - { stat: halfSpeed }
        length: 1d6
        unit: round
        when: [vs:lawful]
