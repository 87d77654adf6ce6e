name: Blasphemy
type: spell
slug: blasphemy
icon: daemon-skull
description: With no save, nonevil creatures whose Hit Dice don't exceed your caster level are dazed for 1 round.
  Those at least 1 below it also lose 2d6 Strength for 2d4 rounds; at least 5 below, they are paralyzed for 1d10
  minutes too; at least 10 below, the living die and the undead are destroyed. On your home plane, any of them that
  are extraplanar are also sent home for 24 hours, whether they hear you or not, unless they make a Will save at −4.
school: evocation
descriptors: [evil, sonic]
levels: { cleric: 7 }
domains: { evil: 7 }
components: [V]
aim: Nonevil creatures in a 40-ft-radius spread around you
actions:
  - range: feet
    feet: 40
    sr: true
    intent: harm
    area: { shape: burst, size: 40, centred: true }
    only: ["!vs:evil"]
    choice: { id: plane, options: [home-plane, another-plane] }
    effects:
      - { kind: lasting, conditions: [dazed], length: 1, unit: round, maxHd: "@cl" }
      - kind: lasting
        modifiers: [{ stat: str, value: 0 - 2d6 }]
        length: 2d4
        unit: round
        maxHd: "@cl - 1"
      - kind: lasting
        conditions: [paralyzed]
        length: 1d10
        unit: minute
        maxHd: "@cl - 5"
      - { kind: kill, maxHd: "@cl - 10", when: [vs:living|vs:undead] }
    parts:
      - name: Banishment
        save: { type: will, result: negates, dc: "@dc + 4" }
        effects: [{ kind: lasting, conditions: [banished], maxHd: "@cl", when: [choice:home-plane, vs:extraplanar] }]
