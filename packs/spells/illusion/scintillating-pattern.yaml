name: Scintillating Pattern
type: spell
slug: scintillating-pattern
icon: vortex
description: Clashing colors overwhelm 1 HD per caster level (at most 20) of creatures that can see, the weakest and
  then the nearest first. Those of up to 6 HD are unconscious (stunned, if not alive), then stunned, then confused;
  those of 7 to 12 HD are stunned, then confused; stronger ones are only confused. Each stage lasts 1d4 rounds. The
  pattern stays while you concentrate, and 2 rounds more.
school: illusion
subschool: pattern
descriptors: [mind-affecting]
levels: { sorcerer: 8, wizard: 8 }
components: [V, S, M]
aim: 20-ft-radius spread
actions:
  - range: close
    sr: true
    duration: { kind: concentration, lingers: 2 }
    intent: harm
    area: { shape: burst, size: 20 }
    hdBudget: min(@cl, 20)
    only: ["!vs:blinded"]
    effects:
      - kind: lasting
        conditions: [unconscious]
        maxHd: 6
        when: [vs:living]
        length: 1d4
        unit: round
        stays: true
      - kind: lasting
        conditions: [stunned]
        maxHd: 6
        follows: true
        length: 1d4
        unit: round
        stays: true
      - kind: lasting
        conditions: [confused]
        maxHd: 6
        follows: true
        length: 1d4
        unit: round
        stays: true
      - kind: lasting
        conditions: [stunned]
        minHd: 7
        maxHd: 12
        length: 1d4
        unit: round
        stays: true
      - kind: lasting
        conditions: [confused]
        minHd: 7
        maxHd: 12
        follows: true
        length: 1d4
        unit: round
        stays: true
      - kind: lasting
        conditions: [confused]
        minHd: 13
        length: 1d4
        unit: round
        stays: true
