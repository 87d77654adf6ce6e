name: Flame Strike
type: spell
slug: flame-strike
icon: fire-zone
description: A pillar of holy flame deals 1d6 damage per caster level (at most 15d6). Half is fire; the rest is divine
  power, which fire resistance doesn't reduce.
school: evocation
descriptors: [fire]
levels: { cleric: 5, druid: 4 }
domains: { sun: 5, war: 5 }
components: [V, S, DF]
aim: Cylinder of 10-ft radius, 40 ft high
actions:
  - range: medium
    save: { type: ref, result: half }
    sr: true
    intent: harm
    area: { shape: burst, size: 10 }
    effects: [{ kind: damage, amount: "min(@cl, 15)d6", type: fire, half: untyped }]
