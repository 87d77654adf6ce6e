name: Spectral Hand
type: spell
slug: spectral-hand
icon: glowing-hands
description: A ghostly hand delivers your touch spells of up to 4th level anywhere in range and sight, at +2 on the
  melee touch attack; it can't flank. Making it costs you 1d4 hit points, which are its own and come back when the
  spell ends, unless it was destroyed. It is incorporeal, with AC 22 + your Intelligence modifier, your saves and
  improved evasion.
school: necromancy
levels: { sorcerer: 2, wizard: 2 }
components: [V, S]
aim: One ghostly hand
actions:
  - range: medium
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    intent: help
    partial: true
    effects:
      - kind: lasting
        modifiers:
          - { stat: hp, value: -1d4 }
          - { stat: attack, value: 2, when: [melee, touch], note: delivered by the hand }
    only: [vs:self]
