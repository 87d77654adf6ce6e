name: Animal Growth
type: spell
slug: animal-growth
icon: bear-head
description: Each animal grows one size, with its gear, to twice its height and eight times its weight. It has size
  modifiers of +8 Strength, +4 Constitution and −2 Dexterity, +4 (resistance) on saves, 2 more natural armor and
  damage reduction 10/magic; its speed is unchanged. In a tight space it may try a Strength check to burst out, and
  otherwise stops growing unharmed. You gain no control over it, and other magical growth doesn't stack.
school: transmutation
levels: { druid: 5, ranger: 4, sorcerer: 5, wizard: 5 }
components: [V, S]
aim: One Gargantuan or smaller animal per two levels, all within 30 ft of each other
actions:
  - range: medium
    save: { type: fort, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    only: [vs:animal, "!vs:colossal"]
    targets: "@cl / 2"
    intent: help
    effects:
      - kind: lasting
        modifiers:
          - { stat: size, value: 1, type: size }
          - { stat: str, value: 8, type: size }
          - { stat: con, value: 4, type: size }
          - { stat: dex, value: -2, type: size }
          - { stat: ac, value: 2, type: natural-increase }
          - { stat: dr.magic, value: 10 }
          - { stat: save, value: 4, type: resistance }
