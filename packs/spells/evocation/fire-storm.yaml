name: Fire Storm
type: spell
slug: fire-storm
icon: wildfires
description: Sheets of flame deal 1d6 fire damage per caster level (at most 20d6). You may spare natural vegetation
  and any plant creatures.
school: evocation
descriptors: [fire]
levels: { cleric: 8, druid: 7 }
domains: { fire: 7 }
components: [V, S]
aim: Two 10-ft cubes per level, shaped as you like
actions:
  - time: round
    range: medium
    save: { type: ref, result: half }
    sr: true
    intent: harm
    area: { shape: burst, size: 30 }
    effects: [{ kind: damage, amount: "min(@cl, 20)d6", type: fire }]
