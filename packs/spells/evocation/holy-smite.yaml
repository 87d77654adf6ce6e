name: Holy Smite
type: spell
slug: holy-smite
icon: sunbeams
description: Evil creatures take 1d8 damage per two caster levels (at most 5d8), or 1d6 per level (at most 10d6) if
  outsiders, and are blinded for 1 round. A save halves the damage and prevents the blindness. Creatures neither good
  nor evil take half, or a quarter if they save, and aren't blinded. The good are unharmed.
school: evocation
descriptors: [good]
levels: {}
domains: { good: 4 }
components: [V, S]
aim: 20-ft-radius burst
actions:
  - range: medium
    save: { type: will, result: half }
    sr: true
    intent: harm
    area: { shape: burst, size: 20 }
    only: ["!vs:good"]
    effects:
      - { kind: damage, amount: "min(@cl / 2, 5)d8", when: [vs:evil, "!vs:outsider"] }
      - { kind: damage, amount: "min(@cl, 10)d6", when: [vs:evil, vs:outsider] }
      - { kind: damage, amount: "min(@cl / 2, 5)d8", halved: true, when: ["!vs:evil", "!vs:good"] }
      - { kind: lasting, conditions: [blinded], length: 1, unit: round, when: [vs:evil] }
