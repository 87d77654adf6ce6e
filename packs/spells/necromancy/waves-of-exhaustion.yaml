name: Waves of Exhaustion
type: spell
slug: waves-of-exhaustion
icon: tired-eye
description: Negative energy leaves every living creature in the cone exhausted, with no save.
school: necromancy
levels: { sorcerer: 7, wizard: 7 }
components: [V, S]
aim: 60-ft cone
actions:
  - range: feet
    feet: 60
    sr: true
    intent: harm
    area: { shape: cone, size: 60 }
    only: [vs:living, "!vs:exhausted"]
    effects: [{ kind: lasting, conditions: [exhausted] }]
