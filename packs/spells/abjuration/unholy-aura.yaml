name: Unholy Aura
type: spell
slug: unholy-aura
icon: evil-wings
description: The subjects have +4 AC (deflection) and +4 on saves (resistance) against everyone, and good spells and
  casters must beat spell resistance 25. Possession and mental control are held off. A good creature that hits one in
  melee takes 1d6 Strength damage unless it makes a Fortitude save. The focus is a 500 gp reliquary.
school: abjuration
descriptors: [evil]
levels: { cleric: 8 }
domains: { evil: 8 }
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
          - { stat: sr, value: 25, when: [vs:good|effect:good] }
  - rides: struck
    when: [melee, vs:good]
    save: { type: fort, result: negates }
    effects: [{ kind: ability, ability: str, amount: 1d6 }]
