name: Improved Feint
type: feat
slug: improved-feint
icon: double-face-mask
description: A feint takes you only a move action.
fighterBonus: true
prerequisites: [{ needs: int, min: 13 }, { needs: feat, what: combat-expertise }]
modifiers: [{ stat: quickFeint }]
