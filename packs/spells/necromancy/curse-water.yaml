name: Curse Water
type: spell
slug: curse-water
icon: death-juice
description: A pint of water becomes unholy water, which burns good outsiders as holy water burns the undead. It takes
  5 lb of powdered silver.
school: necromancy
descriptors: [evil]
levels: { cleric: 1 }
components: [V, S, M]
materialCost: 25
aim: One flask of water touched
actions:
  - time: minute
    range: touch
    save: { type: will, result: negates, object: true }
    sr: true
