name: Improved Disarm
type: feat
slug: improved-disarm
icon: drop-weapon
description: >-
  +4 on the opposed roll to disarm. Trying provokes no attack of opportunity, and failing gives no chance to disarm
  you back.
fighterBonus: true
prerequisites: [{ needs: int, min: 13 }, { needs: feat, what: combat-expertise }]
modifiers: [{ stat: attack, value: 4, when: [melee], note: to disarm }]
