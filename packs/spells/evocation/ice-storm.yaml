name: Ice Storm
type: spell
slug: ice-storm
icon: snowing
description: Hail deals 3d6 bludgeoning and 2d6 cold damage. For the round that it falls, those in it have −4 on
  Listen checks and walk at half speed.
school: evocation
descriptors: [cold]
levels: { druid: 4, sorcerer: 4, wizard: 4 }
domains: { water: 5 }
components: [V, S, M/DF]
aim: Cylinder of 20-ft radius, 40 ft high
actions:
  - range: long
    sr: true
    duration: { kind: timed, length: 1, unit: round }
    zone: true
    intent: harm
    area: { shape: burst, size: 20 }
    effects:
      - { kind: damage, amount: 3d6, type: bludgeoning }
      - { kind: damage, amount: 2d6, type: cold }
      - kind: lasting
        modifiers: [{ stat: skill.listen, value: -4 }, { stat: halfSpeed }]
