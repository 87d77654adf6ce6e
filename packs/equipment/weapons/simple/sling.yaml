name: Sling
type: weapon
slug: sling
icon: sling
description: A strap that hurls [bullets](slug:bullets-sling) with your Strength behind them. Loading takes a move
  action and both hands, and provokes. A plain stone is at −1 to hit and deals damage as if one size smaller.
proficiency: simple
hands: ranged
damage: 1d4
damageTypes: [bludgeoning]
increment: 50
ammunition: bullet
properties: [slow-reload]
