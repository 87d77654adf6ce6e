name: Sound Burst
type: spell
slug: sound-burst
icon: sonic-boom
description: A crash of noise deals 1d8 sonic damage to all in the area. Those who can hear are also stunned for 1
  round unless they make a Fortitude save.
school: evocation
descriptors: [sonic]
levels: { bard: 2, cleric: 2 }
components: [V, S, F/DF]
aim: 10-ft-radius spread
actions:
  - range: close
    sr: true
    intent: harm
    area: { shape: burst, size: 10 }
    effects: [{ kind: damage, amount: 1d8, type: sonic }]
    parts:
      - name: Stun
        only: ["!vs:deafened"]
        save: { type: fort, result: negates }
        effects: [{ kind: lasting, conditions: [stunned], length: 1, unit: round }]
