name: Order's Wrath
type: spell
slug: orders-wrath
icon: gavel
description: Chaotic creatures take 1d8 damage per two caster levels (at most 5d8), or 1d6 per level (at most 10d6) if
  outsiders, and are dazed for 1 round. A save halves the damage and prevents the daze. Creatures neither lawful nor
  chaotic take half, or a quarter if they save, and aren't dazed. The lawful are unharmed.
school: evocation
descriptors: [lawful]
levels: {}
domains: { law: 4 }
components: [V, S]
aim: A burst filling a 30-ft cube
actions:
  - range: medium
    save: { type: will, result: half }
    sr: true
    intent: harm
    area: { shape: burst, size: 15 }
    only: ["!vs:lawful"]
    effects:
      - { kind: damage, amount: "min(@cl / 2, 5)d8", when: [vs:chaotic, "!vs:outsider"] }
      - { kind: damage, amount: "min(@cl, 10)d6", when: [vs:chaotic, vs:outsider] }
      - { kind: damage, amount: "min(@cl / 2, 5)d8", halved: true, when: ["!vs:chaotic"] }
      - kind: lasting
        conditions: [dazed]
        length: 1
        unit: round
        when: [vs:chaotic]
