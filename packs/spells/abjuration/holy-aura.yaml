name: Holy Aura
type: spell
slug: holy-aura
icon: angel-outfit
description: The subjects have +4 AC (deflection) and +4 on saves (resistance). Evil casters and evil spells must beat
  spell resistance 25 to reach them. Possession and mental control are blocked as by protection from evil. An evil
  creature that hits one in melee is blinded unless it makes a Fortitude save. The focus is a reliquary worth 500 gp.
school: abjuration
descriptors: [good]
levels: { cleric: 8 }
domains: { good: 8 }
components: [V, S, F]
aim: One creature per level within 20 ft of you
actions:
  - range: feet
    feet: 20
    sr: true
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    intent: help
    targets: "@cl"
    partial: true
    effects:
      - kind: lasting
        modifiers:
          - { stat: ac, value: 4, type: deflection }
          - { stat: save, value: 4, type: resistance }
          - { stat: sr, value: 25, when: [vs:evil|effect:evil] }
  - rides: struck
    when: [melee, vs:evil]
    save: { type: fort, result: negates }
    effects: [{ kind: lasting, conditions: [blinded] }]
