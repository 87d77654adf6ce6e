name: Righteous Might
type: spell
slug: righteous-might
icon: giant
description: You and your gear grow one size, with that size's attack, AC, reach and weapon damage but your usual
  speed. You get size bonuses of +8 Strength and +4 Constitution, and a +4 enhancement to natural armor. You also have
  damage reduction 5/evil if you channel positive energy or 5/good if negative; it is 10 from caster level 12, and 15
  from 15. In a tight space you grow only as far as you fit, unless a Strength check bursts it. It doesn't stack with
  other growth.
school: transmutation
levels: { cleric: 5 }
domains: { strength: 5 }
components: [V, S, DF]
aim: You
actions:
  - range: personal
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    intent: help
    choice: { id: channel, options: [positive, negative] }
    effects:
      - kind: lasting
        modifiers:
          - { stat: size, value: 1 }
          - { stat: str, value: 8, type: size }
          - { stat: con, value: 4, type: size }
          - { stat: ac, value: 4, type: natural-enhancement }
          - stat: dr.evil
            value: 5 * max(1, min(@cl / 3 - 2, 3))
            when: [choice:positive]
          - stat: dr.good
            value: 5 * max(1, min(@cl / 3 - 2, 3))
            when: [choice:negative]
