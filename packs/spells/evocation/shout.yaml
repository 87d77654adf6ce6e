name: Shout
type: spell
slug: shout
icon: shouting
description: Your yell deals 5d6 sonic damage and deafens for 2d6 rounds; a Fortitude save halves the damage and
  spares the ears. Crystalline creatures and exposed brittle objects take 1d6 per caster level instead (at most 15d6),
  though a holder's Reflex save protects an object. _Silence_ stops it.
school: evocation
descriptors: [sonic]
levels: { bard: 4, sorcerer: 4, wizard: 4 }
components: [V]
aim: 30-ft cone
actions:
  - range: feet
    feet: 30
    save: { type: fort, result: half, object: true }
    sr: true
    intent: harm
    area: { shape: cone, size: 30 }
    effects:
      - { kind: damage, amount: 5d6, type: sonic }
      - { kind: lasting, conditions: [deafened], length: 2d6, unit: round }
