name: Holy Word
type: spell
slug: holy-word
icon: angel-wings
description: Nongood hearers whose Hit Dice don't exceed your caster level are deafened for 1d4 rounds, with no save.
  Those at least 1 below your level are also blinded for 2d4 rounds, 5 below also paralyzed for 1d10 minutes, and 10
  below killed, or destroyed if undead. On your home plane, nongood extraplanar creatures within that limit are also
  sent home for 24 hours, hearing or not, unless they make a Will save at −4.
school: evocation
descriptors: [good, sonic]
levels: { cleric: 7 }
domains: { good: 7 }
components: [V]
aim: Nongood creatures within 40 ft of you
actions:
  - range: feet
    feet: 40
    sr: true
    intent: harm
    area: { shape: burst, size: 40, centred: true }
    only: ["!vs:good"]
    choice: { id: plane, options: [home-plane, another-plane] }
    effects:
      - { kind: lasting, maxHd: "@cl", conditions: [deafened], length: 1d4, unit: round, when: ["!vs:deafened"] }
      - kind: lasting
        maxHd: "@cl - 1"
        conditions: [blinded]
        length: 2d4
        unit: round
        when: ["!vs:deafened"]
      - kind: lasting
        maxHd: "@cl - 5"
        conditions: [paralyzed]
        length: 1d10
        unit: minute
        when: ["!vs:deafened"]
      - { kind: kill, maxHd: "@cl - 10", when: [vs:living|vs:undead, "!vs:deafened"] }
    parts:
      - name: Banishment
        save: { type: will, result: negates, dc: "@dc + 4" }
        effects: [{ kind: lasting, conditions: [banished], maxHd: "@cl", when: [choice:home-plane, vs:extraplanar] }]
