name: Heal
type: spell
slug: heal
icon: health-increase
description: The subject regains 10 hit points per caster level (at most 150). It is rid of ability damage, disease,
  poison, feeblemind and insanity, and is no longer blinded, confused, dazed, dazzled, deafened, exhausted, fatigued,
  nauseated, sickened or stunned. Negative levels and drain remain. An undead creature takes the amount as damage
  instead (Will half), down to 1 hit point.
school: conjuration
subschool: healing
levels: { cleric: 6, druid: 7, adept: 5 }
domains: { healing: 6 }
components: [V, S]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: half, harmless: true }
    sr: true
    intent: help
    effects:
      - { kind: heal, amount: "10 * min(@cl, 15)", positive: true, spares: true }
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
