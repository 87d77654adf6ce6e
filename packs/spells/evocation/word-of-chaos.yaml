name: Word of Chaos
type: spell
slug: word-of-chaos
icon: sonic-shout
description: Nonchaotic hearers whose Hit Dice are at most your caster level are deafened for 1d4 rounds, with no
  save. Those at least 1 below your level are also stunned for 1 round, 5 below also confused for 1d10 minutes (a
  mind-affecting enchantment), and 10 below killed, or destroyed if undead. On your home plane, nonchaotic extraplanar
  creatures within that limit are also sent home for 24 hours, hearing or not, unless they make a Will save at −4.
school: evocation
descriptors: [chaotic, sonic]
levels: { cleric: 7 }
domains: { chaos: 7 }
components: [V]
aim: Nonchaotic creatures within 40 ft of you
actions:
  - range: feet
    feet: 40
    sr: true
    intent: harm
    area: { shape: burst, size: 40, centred: true }
    only: ["!vs:chaotic"]
    choice: { id: plane, options: [home-plane, another-plane] }
    effects:
      - { kind: lasting, maxHd: "@cl", conditions: [deafened], length: 1d4, unit: round, when: ["!vs:deafened"] }
      - { kind: lasting, maxHd: "@cl - 1", conditions: [stunned], length: 1, unit: round, when: ["!vs:deafened"] }
      - { kind: kill, maxHd: "@cl - 10", when: [vs:living|vs:undead, "!vs:deafened"] }
    parts:
      - name: Confusion
        traits: [enchantment, mind-affecting]
        effects:
          - kind: lasting
            maxHd: "@cl - 5"
            conditions: [confused]
            length: 1d10
            unit: minute
            when: ["!vs:deafened"]
      - name: Banishment
        save: { type: will, result: negates, dc: "@dc + 4" }
        effects: [{ kind: lasting, conditions: [banished], maxHd: "@cl", when: [choice:home-plane, vs:extraplanar] }]
