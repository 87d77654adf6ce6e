name: Touch of Idiocy
type: spell
slug: touch-of-idiocy
icon: brain-leak
description: Your melee touch gives a 1d6 penalty to Intelligence, Wisdom and Charisma, taking none below 1. A caster
  loses the use of spells that its lowered score no longer allows.
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { sorcerer: 2, wizard: 2 }
components: [V, S]
aim: One living creature touched
actions:
  - range: touch
    sr: true
    duration: { kind: timed, length: 10 * @cl, unit: minute }
    intent: harm
    attack: melee-touch
    only: [vs:living]
    effects:
      - kind: lasting
        modifiers:
          - { stat: int, value: -1d6 }
          - { stat: wis, value: -1d6 }
          - { stat: cha, value: -1d6 }
