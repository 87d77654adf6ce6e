name: Acid Arrow
type: spell
slug: acid-arrow
icon: acid-tube
description: With a ranged touch attack you deal 2d4 acid damage, with no splash. Unless it is neutralized, the acid
  burns for another 2d4 in each later round, one such round per three caster levels (at most six).
school: conjuration
subschool: creation
descriptors: [acid]
levels: { sorcerer: 2, wizard: 2 }
components: [V, S, M, F]
aim: One arrow of acid
actions:
  - range: long
    duration: { kind: timed, length: "1 + min(@cl / 3, 6)", unit: round }
    intent: harm
    attack: ranged-touch
    effects:
      - { kind: damage, amount: 2d4, type: acid }
      - kind: damage
        amount: 2d4
        type: acid
        later: { after: 1, unit: round, times: "min(@cl / 3, 6)" }
