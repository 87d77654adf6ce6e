name: Insanity
type: spell
slug: insanity
icon: screaming
description: The target is confused for good. Only heal, greater restoration, miracle or either kind of wish brings
  its mind back; remove curse doesn't.
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { sorcerer: 7, wizard: 7 }
components: [V, S]
aim: One living creature
actions:
  - range: medium
    save: { type: will, result: negates }
    sr: true
    intent: harm
    only: [vs:living]
    effects:
      - { kind: lasting, conditions: [confused], modifiers: [{ stat: withstands, when: [power:break-enchantment] }] }
