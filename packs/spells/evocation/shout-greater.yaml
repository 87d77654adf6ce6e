name: Shout, Greater
type: spell
slug: shout-greater
icon: sonic-shout
description: Your yell deals 10d6 sonic damage, stuns for 1 round and deafens for 4d6 rounds; a Fortitude save avoids
  the stun and halves the rest. Crystalline creatures and exposed brittle objects take 1d6 per caster level instead
  (at most 20d6), though a holder's Reflex save protects an object. _Silence_ stops it.
school: evocation
descriptors: [sonic]
levels: { bard: 6, sorcerer: 8, wizard: 8 }
components: [V, S, F]
aim: 60-ft cone
actions:
  - range: feet
    feet: 60
    save: { type: fort, result: half, object: true }
    sr: true
    intent: harm
    area: { shape: cone, size: 60 }
    effects:
      - { kind: damage, amount: 10d6, type: sonic }
      - { kind: lasting, conditions: [stunned], length: 1, unit: round }
      - { kind: lasting, conditions: [deafened], length: 4d6, unit: round }
      - kind: lasting
        conditions: [deafened]
        length: 2d6
        unit: round
        on: save
