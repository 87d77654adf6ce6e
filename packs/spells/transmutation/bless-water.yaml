name: Bless Water
type: spell
slug: bless-water
icon: holy-water
description: A pint of water becomes holy water, at the price of 5 lb of powdered silver.
school: transmutation
descriptors: [good]
levels: { cleric: 1, paladin: 1 }
components: [V, S, M]
materialCost: 25
aim: One flask of water touched
actions:
  - time: minute
    range: touch
    save: { type: will, result: negates, object: true }
    sr: true
