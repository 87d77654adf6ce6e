name: Shield
type: spell
slug: shield
icon: shield-reflect
description: An unseen disk of force gives a +4 shield bonus to AC, even against incorporeal touches, and stops _magic
  missile_. It hinders neither skills nor spells, and gives no cover.
school: abjuration
descriptors: [force]
levels: { sorcerer: 1, wizard: 1 }
components: [V, S]
aim: You
actions:
  - range: personal
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    intent: help
    effects:
      - kind: lasting
        modifiers:
          - { stat: ac, value: 4, type: shield, force: true }
          - { stat: immune.magic-missile }
