name: Combat Expertise
type: feat
slug: combat-expertise
icon: sword-clash
description: >-
  Trade up to 5 points of melee attack, and no more than your base attack bonus, for as large a dodge bonus to AC
  until your next turn. Set the amount on its switch.
fighterBonus: true
prerequisites: [{ needs: int, min: 13 }]
toggle: amount
toggleMax: min(5, @bab)
modifiers:
  - { stat: attack, value: "-@amount", when: [on, melee] }
  - { stat: ac, value: "@amount", type: dodge, when: [on] }
