name: Detect Thoughts
type: spell
slug: detect-thoughts
icon: brain
description: One round of study tells whether conscious minds are present; two, how many and the Intelligence of each,
  but not where they are; three, the surface thoughts of any that fails its Will save. A mind of Intelligence 26 or
  more that beats yours by 10 stuns you for 1 round and ends the spell. You can face a new way each round. It is
  stopped by 3 ft of wood or earth, 1 ft of stone, 1 inch of metal or a sheet of lead.
school: divination
descriptors: [mind-affecting]
levels: { bard: 2, sorcerer: 2, wizard: 2 }
domains: { knowledge: 2 }
components: [V, S, F/DF]
aim: 60-ft cone
actions:
  - range: feet
    feet: 60
    save: { type: will, result: negates }
    duration: { dismissible: true, kind: concentration, length: "@cl", unit: minute }
    zone: true
    intent: harm
    area: { shape: cone, size: 60 }
    only: ["!vs:mindless"]
  - name: Overwhelmed
    rides: sequel
    range: personal
    duration: { kind: timed, length: 1, unit: round }
    intent: harm
    times: 1
    effects: [{ kind: lasting, conditions: [stunned] }]
