name: Cause Fear
type: spell
slug: cause-fear
icon: surprised-skull
description: The target is frightened for 1d4 rounds, or shaken for 1 round if it saves. Creatures of 6 or more Hit
  Dice ignore it. It counters and dispels [remove fear](slug:remove-fear).
school: necromancy
descriptors: [fear, mind-affecting]
levels: { bard: 1, cleric: 1, sorcerer: 1, wizard: 1, adept: 1, blackguard: 1 }
domains: { death: 1 }
components: [V, S]
aim: One living creature of up to 5 HD
actions:
  - range: close
    counters: [remove-fear]
    save: { type: will, result: partial }
    sr: true
    duration: { kind: timed, length: 1d4, unit: round }
    intent: harm
    only: [vs:living]
    effects:
      - { kind: remove, spells: [remove-fear], instead: true, maxHd: 5 }
      - { kind: lasting, conditions: [frightened], on: fail, maxHd: 5 }
      - { kind: lasting, conditions: [shaken], length: 1, unit: round, on: save, maxHd: 5 }
