name: Power Attack
type: feat
slug: power-attack
icon: hammer-drop
description: >-
  Trade points of melee attack, up to your base attack bonus, for as much damage until your next turn: twice as much
  with a weapon in two hands, and none with a light one, unless it is natural or an unarmed strike. Set the amount on
  its switch.
fighterBonus: true
prerequisites: [{ needs: str, min: 13 }]
toggle: amount
toggleMax: "@bab"
modifiers:
  - { stat: attack, value: "-@amount", when: [on, melee] }
  - { stat: damage, value: "@amount", when: [on, melee, "!light|natural|unarmed"] }
  - { stat: damage, value: "@amount", when: [on, melee, two-handed, "!light"] }
