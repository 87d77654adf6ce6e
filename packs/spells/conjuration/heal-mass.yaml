name: Heal, Mass
type: spell
slug: heal-mass
icon: life-support
description: Each subject regains 10 hit points per caster level (at most 250). It is rid of ability damage, disease,
  poison, feeblemind and insanity, and is no longer blinded, confused, dazed, dazzled, deafened, exhausted, fatigued,
  nauseated, sickened or stunned. Negative levels and drain remain. Undead take the amount as damage instead (Will
  half), down to 1 hit point.
school: conjuration
subschool: healing
levels: { cleric: 9 }
domains: { healing: 9 }
components: [V, S]
aim: Any number of creatures, all within 30 ft of each other
actions:
  - range: close
    save: { type: will, result: half, harmless: true }
    sr: true
    intent: help
    targets: 99
    effects:
      - { kind: heal, amount: "10 * min(@cl, 25)", positive: true, spares: true }
      - kind: remove
        when: ["!vs:undead"]
        conditions:
          - blinded
          - confused
          - dazed
          - dazzled
          - deafened
          - exhausted
          - fatigued
          - nauseated
          - sickened
          - stunned
        traits: [disease, poison]
        spells: [feeblemind, insanity]
      - { kind: restore, what: abilities, when: ["!vs:undead"] }
