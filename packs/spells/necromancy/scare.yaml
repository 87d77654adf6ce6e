name: Scare
type: spell
slug: scare
icon: terror
description: Each target of 5 HD or fewer is frightened for 1 round per caster level, or shaken for 1 round if it saves.
school: necromancy
descriptors: [fear, mind-affecting]
levels: { bard: 2, sorcerer: 2, wizard: 2 }
components: [V, S, M]
aim: One living creature per three levels, all within 30 ft of each other
actions:
  - range: medium
    save: { type: will, result: partial }
    sr: true
    duration: { kind: timed, length: "@cl", unit: round }
    intent: harm
    only: [vs:living]
    targets: max(@cl / 3, 1)
    effects:
      - { kind: lasting, conditions: [frightened], maxHd: 5, on: fail }
      - kind: lasting
        conditions: [shaken]
        maxHd: 5
        on: save
        length: 1
        unit: round
