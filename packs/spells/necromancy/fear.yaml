name: Fear
type: spell
slug: fear
icon: screaming
description: Living creatures in the cone are panicked for 1 round per level, and cower if they have nowhere to run.
  Those that save are only shaken, for 1 round.
school: necromancy
descriptors: [fear, mind-affecting]
levels: { bard: 3, sorcerer: 4, wizard: 4 }
components: [V, S, M]
aim: 30-ft cone
actions:
  - range: feet
    feet: 30
    save: { type: will, result: partial }
    sr: true
    duration: { kind: timed, length: "@cl", unit: round }
    intent: harm
    area: { shape: cone, size: 30 }
    only: [vs:living]
    effects:
      - { kind: lasting, conditions: [panicked] }
      - { kind: lasting, conditions: [shaken], on: save, length: 1, unit: round }
