name: Stone to Flesh
type: spell
slug: stone-to-flesh
icon: muscle-up
description: "A petrified creature of any size returns to life with its gear, if it survives a DC 15 Fortitude save.
  Other stone becomes lifeless flesh, unless something animates it: a stone golem becomes a flesh golem."
school: transmutation
levels: { sorcerer: 6, wizard: 6 }
components: [V, S, M]
aim: One petrified creature, or stone up to 3 ft across and 10 ft long
actions:
  - name: Petrified creature
    range: medium
    sr: true
    intent: help
    effects: [{ kind: remove, conditions: [petrified] }]
  - name: Other stone
    range: medium
    save: { type: fort, result: negates, object: true }
    sr: true
    intent: harm
  - name: Survive the change
    rides: sequel
    of: Petrified creature
    intent: harm
    save: { type: fort, result: negates, dc: 15 }
    effects: [{ kind: kill }]
