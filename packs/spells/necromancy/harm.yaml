name: Harm
type: spell
slug: harm
icon: broken-heart
description: Negative energy deals 10 damage per caster level (at most 150), but always leaves the target 1 hit point.
  An undead creature is restored as if by [heal](slug:heal).
school: necromancy
levels: { cleric: 6 }
domains: { destruction: 6 }
components: [V, S]
aim: One creature touched
actions:
  - name: Harm the living
    range: touch
    save: { type: will, result: half }
    sr: true
    intent: harm
    attack: melee-touch
    effects: [{ kind: damage, amount: "10 * min(@cl, 15)", type: negative, spares: true }]
  - name: Restore the undead
    range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    intent: help
    only: [vs:undead]
    effects:
      - { kind: heal, amount: "10 * min(@cl, 15)" }
      - kind: remove
        conditions: [blinded, confused, dazed, dazzled, deafened, exhausted, fatigued, nauseated, sickened, stunned]
        traits: [disease, poison]
        spells: [feeblemind, insanity]
      - { kind: restore, what: abilities }
