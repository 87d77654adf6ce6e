name: Shield of Law
type: spell
slug: shield-of-law
icon: checked-shield
description: The subjects have +4 AC (deflection) and +4 on saves (resistance) against everyone, and chaotic spells
  and casters must beat spell resistance 25. Possession and mental control are held off. A chaotic creature that hits
  one in melee is [slowed](slug:slow) unless it makes a Will save. The focus is a 500 gp reliquary.
school: abjuration
descriptors: [lawful]
levels: { cleric: 8 }
domains: { law: 8 }
components: [V, S, F]
aim: One creature per level within 20 ft of you
actions:
  - range: feet
    feet: 20
    sr: true
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    intent: help
    targets: "@cl"
    area: { shape: burst, size: 20, centred: true }
    only: [vs:ally]
    partial: true
    effects:
      - kind: lasting
        modifiers:
          - { stat: ac, value: 4, type: deflection }
          - { stat: save, value: 4, type: resistance }
          - { stat: sr, value: 25, when: [vs:chaotic|effect:chaotic] }
  - rides: struck
    when: [melee, vs:chaotic]
    save: { type: will, result: negates }
    traits: [binding]
    duration: { kind: timed, length: "@cl", unit: round }
    effects:
      - kind: lasting
        modifiers:
          - { stat: attack, value: -1 }
          - { stat: ac, value: -1 }
          - { stat: ref, value: -1 }
          - { stat: halfSpeed }
