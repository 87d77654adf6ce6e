name: Irresistible Dance
type: spell
slug: irresistible-dance
icon: ballerina-shoes
description: For 1d4+1 rounds the target can do nothing but dance on the spot. It has −4 AC and −10 on Reflex saves,
  gets nothing from a held shield, and provokes attacks of opportunity on each of its turns.
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { bard: 6, sorcerer: 8, wizard: 8 }
components: [V]
aim: One living creature touched
actions:
  - range: touch
    sr: true
    duration: { kind: timed, length: 1d4 + 1, unit: round }
    intent: harm
    attack: melee-touch
    only: [vs:living]
    partial: true
    effects:
      - kind: lasting
        modifiers:
          - { stat: ac, value: -4 }
          - { stat: ref, value: -10 }
          - { stat: noShield }
          - { stat: noActions }
          - { stat: immobile }
