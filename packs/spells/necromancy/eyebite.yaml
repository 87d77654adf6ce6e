name: Eyebite
type: spell
slug: eyebite
icon: burning-eye
description: Your glare strikes one creature as you cast, and another with a move action in each later round. A
  victim is sickened for 10 minutes per caster level, which *remove curse* ends but *heal* and *remove disease*
  don't. With 9 or fewer Hit Dice it is also panicked for 1d4 rounds and shaken for as long as it is sickened,
  panicking anew on seeing you; this part is a fear effect. With 4 or fewer it also lies in a coma for that long,
  which is not sleep and ends early only if dispelled.
school: necromancy
descriptors: [evil]
levels: { bard: 6, sorcerer: 6, wizard: 6 }
components: [V, S]
aim: One living creature each round
actions:
  - range: close
    save: { type: fort, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl / 3", unit: round }
    intent: harm
    only: [vs:living]
    again: true
    partial: true
    effects:
      - kind: lasting
        conditions: [sickened]
        modifiers: [{ stat: withstands, when: [power:heal|power:heal-mass] }]
        length: 10 * @cl
        unit: minute
        stays: true
      - { kind: lasting, conditions: [panicked], length: 1d4, unit: round, maxHd: 9, stays: true }
      - { kind: lasting, conditions: [shaken], length: 10 * @cl, unit: minute, maxHd: 9, stays: true }
      - { kind: lasting, conditions: [unconscious], length: 10 * @cl, unit: minute, maxHd: 4, stays: true }
