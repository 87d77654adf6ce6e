name: Heal Mount
type: spell
slug: heal-mount
icon: horse-head
description: Your paladin's mount regains 10 hit points per caster level (at most 150). It is rid of ability damage,
  disease, poison, feeblemind and insanity, and is no longer blinded, confused, dazed, dazzled, deafened, exhausted,
  fatigued, nauseated, sickened or stunned. Negative levels and drain remain.
school: conjuration
subschool: healing
levels: { paladin: 3 }
components: [V, S]
aim: Your special mount, touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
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
