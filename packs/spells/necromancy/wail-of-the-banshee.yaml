name: Wail of the Banshee
type: spell
slug: wail-of-the-banshee
icon: haunting
description: Your scream kills those who hear it, other than you, starting with the nearest to its origin.
school: necromancy
descriptors: [death, sonic]
levels: { sorcerer: 9, wizard: 9 }
domains: { death: 9 }
components: [V]
aim: One living creature per level in a 40-ft-radius spread
actions:
  - range: close
    save: { type: fort, result: negates }
    sr: true
    intent: harm
    area: { shape: burst, size: 40 }
    targets: "@cl"
    only: [vs:living, "!vs:self", "!vs:deafened"]
    partial: true
    effects: [{ kind: kill }]
