name: Ray of Exhaustion
type: spell
slug: ray-of-exhaustion
icon: tired-eye
description: A ranged touch attack leaves the target exhausted until the spell ends. A Fortitude save makes that
  fatigued, unless it was fatigued already.
school: necromancy
levels: { sorcerer: 3, wizard: 3 }
components: [V, S, M]
aim: One ray
actions:
  - range: close
    save: { type: fort, result: partial }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: harm
    attack: ranged-touch
    only: ["!vs:exhausted"]
    effects:
      - { kind: lasting, conditions: [exhausted], on: fail }
      - { kind: lasting, conditions: [exhausted], on: save, when: [vs:fatigued] }
      - { kind: lasting, conditions: [fatigued], on: save, when: ["!vs:fatigued"] }
