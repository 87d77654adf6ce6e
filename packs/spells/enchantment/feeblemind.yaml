name: Feeblemind
type: spell
slug: feeblemind
icon: brain-leak
description: The target's Intelligence and Charisma become 1. It can't cast spells, use skills based on either score,
  or use language, but still recognizes and sticks by its friends. Arcane casters save at −4. Only heal, limited wish,
  miracle or wish undoes it.
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { sorcerer: 5, wizard: 5 }
components: [V, S, M]
aim: One creature
actions:
  - name: Most creatures
    range: medium
    save: { type: will, result: negates }
    sr: true
    intent: harm
    partial: true
    effects:
      - kind: lasting
        modifiers:
          - { stat: int, value: -99 }
          - { stat: cha, value: -99 }
          - { stat: noCasting }
          - { stat: withstands, when: [power:break-enchantment] }
  - name: An arcane caster
    range: medium
    save: { type: will, result: negates, dc: "@dc + 4" }
    sr: true
    intent: harm
    partial: true
    effects:
      - kind: lasting
        modifiers:
          - { stat: int, value: -99 }
          - { stat: cha, value: -99 }
          - { stat: noCasting }
          - { stat: withstands, when: [power:break-enchantment] }
