name: Dispel Magic
type: spell
slug: dispel-magic
icon: magic-palm
description: >-
  A dispel check is 1d20 + your caster level (at most +10) against 11 + the caster level of an ongoing spell or
  spell-like effect; against your own spells you need not roll.


  - **Targeted:** check against one spell, or against each spell on a creature or object, including one that summoned
  it. A magic item, other than an artifact, is only suppressed for 1d4 rounds.

  - **Area:** for each creature or object, check from the highest caster level down until one spell ends; magic items
  are spared. Also check against summonings and area spells there. One centered outside the burst ends only where they
  overlap.

  - **Counterspell:** a successful check stops a spell as it is cast.
school: abjuration
levels: { bard: 3, cleric: 3, druid: 4, paladin: 3, sorcerer: 3, wizard: 3 }
domains: { magic: 3 }
components: [V, S]
aim: One creature, object or spell; or a 20-ft-radius burst
actions:
  - name: Targeted
    range: medium
    intent: harm
    effects: [{ kind: dispel, amount: "min(@cl, 10)" }]
  - name: Area
    range: medium
    intent: harm
    area: { shape: burst, size: 20 }
    effects: [{ kind: dispel, amount: "min(@cl, 10)", firstOnly: true }]
  - name: Counterspell
    counterspell: true
    range: medium
    intent: harm
