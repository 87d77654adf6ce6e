name: Detect Undead
type: spell
slug: detect-undead
icon: skeleton-inside
description: One round of study tells whether undead are present; two, how many and how strong the strongest aura is;
  three, the strength and place of each (only the direction, if out of sight). An aura is faint up to 1 Hit Die,
  moderate to 4, strong to 10 and overwhelming beyond. If you are good, an overwhelming one of at least twice your
  level stuns you for 1 round and ends the spell. A vanished source leaves a dim trace for 1d6 rounds, minutes, tens
  of minutes or days, by its strength. You can face a new way each round. It is stopped by 3 ft of wood or earth, 1 ft
  of stone, 1 inch of metal or a sheet of lead.
school: divination
levels: { cleric: 1, paladin: 1, sorcerer: 1, wizard: 1 }
components: [V, S, M/DF]
aim: 60-ft cone
actions:
  - range: feet
    feet: 60
    duration: { dismissible: true, kind: concentration, length: "@cl", unit: minute }
    area: { shape: cone, size: 60 }
  - name: Overwhelmed
    rides: sequel
    range: personal
    duration: { kind: timed, length: 1, unit: round }
    intent: harm
    only: [vs:good]
    times: 1
    effects: [{ kind: lasting, conditions: [stunned] }]
