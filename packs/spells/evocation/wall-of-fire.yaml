name: Wall of Fire
type: spell
slug: wall-of-fire
icon: fire-wave
description: An opaque wall of flame deals 2d6 fire damage +1 per caster level (at most +20) to whoever crosses it or
  stands where it appears. On the side you choose, at casting and on each of your turns, it deals 2d4 within 10 feet
  and 1d4 within 20. The undead take double. Twenty cold damage in a round puts out a 5-foot length. It lasts 1 round
  per level after you stop concentrating.
school: evocation
descriptors: [fire]
levels: { druid: 5, sorcerer: 4, wizard: 4, adept: 4 }
domains: { fire: 4 }
components: [V, S, M/DF]
aim: A sheet up to 20 ft long per level, or a ring of up to 5-ft radius per two levels; 20 ft high
actions:
  - range: medium
    sr: true
    duration: { kind: concentration, lingers: "@cl" }
    intent: harm
    targets: 99
    again: true
    anyTime: true
    effects:
      - { kind: damage, amount: "2d6 + min(@cl, 20)", type: fire, when: ["!vs:undead"] }
      - kind: damage
        amount: 2 * (2d6 + min(@cl, 20))
        type: fire
        when: [vs:undead]
  - name: Heat within 10 ft
    rides: sequel
    range: special
    targets: 99
    intent: harm
    sr: true
    effects:
      - { kind: damage, amount: 2d4, type: fire, when: ["!vs:undead"] }
      - { kind: damage, amount: 2 * 2d4, type: fire, when: [vs:undead] }
  - name: Heat from 10 to 20 ft
    rides: sequel
    range: special
    targets: 99
    intent: harm
    sr: true
    effects:
      - { kind: damage, amount: 1d4, type: fire, when: ["!vs:undead"] }
      - { kind: damage, amount: 2 * 1d4, type: fire, when: [vs:undead] }
