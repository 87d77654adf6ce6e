name: Doom
type: spell
slug: doom
icon: worried-eyes
description: Dread leaves the target shaken.
school: necromancy
descriptors: [fear, mind-affecting]
levels: { cleric: 1, blackguard: 1 }
components: [V, S, DF]
aim: One living creature
actions:
  - range: medium
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: harm
    only: [vs:living]
    effects: [{ kind: lasting, conditions: [shaken] }]
