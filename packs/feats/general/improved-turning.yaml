name: Improved Turning
type: feat
slug: improved-turning
icon: sunbeams
description: >-
  Under Token Pool, each die of [Turn Undead](slug:turn-undead) deals 1 more damage. Under Mana, you turn as if one
  level higher.
prerequisites: [{ needs: feat, what: turn-undead }]
modifiers: [{ stat: perDie, value: 1, when: [power:turn-undead, rules:tokens] }, { stat: turnLevel, value: 1 }]
