name: Transmute Metal to Wood
type: spell
slug: transmute-metal-to-wood
icon: wood-beam
description: Metal objects, carried or not, become wood; a magic item resists with spell resistance 20 + its caster
  level, and artifacts are immune. Changed weapons take −2 on attacks and damage, and break on a natural 1 or 2.
  Changed armor loses 2 points of its bonus, and 1 more whenever a natural 19 or 20 hits it. Only magic on the order
  of _limited wish_ undoes it.
school: transmutation
levels: { druid: 7 }
components: [V, S, DF]
aim: All metal in a 40-ft-radius burst
actions:
  - range: long
    sr: true
    intent: harm
    area: { shape: burst, size: 40 }
    partial: true
    effects:
      - kind: lasting
        modifiers:
          - stat: attack
            value: -2
            when: [manufactured]
            note: with a weapon turned to wood
          - stat: damage
            value: -2
            when: [manufactured]
            note: with a weapon turned to wood
          - stat: ac
            value: -2
            when: [self:armored, "!touch"]
            note: in armor turned to wood
