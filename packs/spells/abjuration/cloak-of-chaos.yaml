name: Cloak of Chaos
type: spell
slug: cloak-of-chaos
icon: wing-cloak
description: Shifting colors give each target a +4 deflection bonus to AC and a +4 resistance bonus on saves. It has
  spell resistance 25 against lawful spells and lawful casters, and is shielded from possession and mental control. A
  lawful creature that hits it in melee must make a Will save or be confused for 1 round. The focus is a reliquary
  worth 500 gp.
school: abjuration
descriptors: [chaotic]
levels: { cleric: 8 }
domains: { chaos: 8 }
components: [V, S, F]
aim: One creature per level within 20 ft of you
actions:
  - range: feet
    feet: 20
    sr: true
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    targets: "@cl"
    intent: help
    effects:
      - kind: lasting
        modifiers:
          - { stat: ac, value: 4, type: deflection }
          - { stat: save, value: 4, type: resistance }
          - { stat: sr, value: 25, when: [effect:lawful|vs:lawful] }
    partial: true
