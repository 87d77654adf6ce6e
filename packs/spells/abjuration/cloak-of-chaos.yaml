name: Cloak of Chaos
type: spell
slug: cloak-of-chaos
icon: wing-cloak
description: Shifting colors give each target +4 AC (deflection) and +4 on saves (resistance). Lawful casters and
  lawful spells must beat spell resistance 25 to reach it, and it is shielded from possession and mental control. A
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
    partial: true
    effects:
      - kind: lasting
        modifiers:
          - { stat: ac, value: 4, type: deflection }
          - { stat: save, value: 4, type: resistance }
          - { stat: sr, value: 25, when: [effect:lawful|vs:lawful] }
  - rides: struck
    when: [melee, vs:lawful]
    save: { type: will, result: negates }
    traits: [compulsion, mind-affecting]
    duration: { kind: timed, length: 1, unit: round }
    effects: [{ kind: lasting, conditions: [confused] }]
