name: Gust of Wind
type: spell
slug: gust-of-wind
icon: wind-slap
description: "A 50 mph blast stops Medium creatures from advancing, knocks Small ones prone, and bowls smaller ones
  1d4×10 feet for 1d4 nonlethal damage per 10 feet. Fliers are thrown back, no farther than the line's end: 1d6×5 feet
  if Medium, 1d6×10 if Small, and 2d6×10 with 2d6 nonlethal damage if smaller. Anyone in the wind has −4 on ranged
  attacks and Listen checks. It scatters vapors, and snuffs open flames and half of sheltered ones."
school: evocation
descriptors: [air]
levels: { druid: 2, sorcerer: 2, wizard: 2 }
components: [V, S]
aim: 60-ft line
actions:
  - range: feet
    feet: 60
    save: { type: fort, result: negates, object: true }
    sr: true
    duration: { kind: timed, length: 1, unit: round }
    zone: true
    intent: harm
    area: { shape: line, size: 60 }
    partial: true
    effects:
      - kind: lasting
        on: always
        modifiers: [{ stat: attack, value: -4, when: [ranged] }, { stat: skill.listen, value: -4 }]
      - { kind: lasting, conditions: [checked], when: [vs:medium, "!vs:incorporeal"] }
      - kind: lasting
        conditions: [prone]
        stays: true
        when: [vs:small|vs:tiny|vs:diminutive|vs:fine, "!vs:incorporeal"]
  - name: Rolled along the ground
    rides: sequel
    range: special
    targets: 99
    intent: harm
    only: [vs:tiny|vs:diminutive|vs:fine, "!vs:incorporeal"]
    count: { name: Tens of feet, max: 4 }
    effects: [{ kind: damage, amount: (@amount)d4, nonlethal: true }]
  - name: Blown back in flight
    rides: sequel
    range: special
    targets: 99
    intent: harm
    only: [vs:tiny|vs:diminutive|vs:fine, "!vs:incorporeal"]
    effects: [{ kind: damage, amount: 2d6, nonlethal: true }]
