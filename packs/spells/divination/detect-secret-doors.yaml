name: Detect Secret Doors
type: spell
slug: detect-secret-doors
icon: secret-door
description: You sense doors, passages and compartments that were built to be hidden. One round of study tells whether
  there are any; two, how many and where (only the direction, if out of sight); each further round, how one of them
  opens. You can face a new way each round. It is stopped by 3 ft of wood or earth, 1 ft of stone, 1 inch of metal or
  a sheet of lead.
school: divination
levels: { bard: 1, sorcerer: 1, wizard: 1 }
domains: { knowledge: 1 }
components: [V, S]
aim: 60-ft cone
actions:
  - range: feet
    feet: 60
    duration: { dismissible: true, kind: concentration, length: "@cl", unit: minute }
    area: { shape: cone, size: 60 }
