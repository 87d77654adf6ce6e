name: Token Pool
type: feat
slug: token-pool
icon: two-coins
description: >-
  Your pool grows by 2 tokens, or by 1 if the world is set so. You can take this feat once for every two caster
  levels.
kind: pool
offered: tokens
prerequisites: [{ needs: cl, min: 2 }]
repeat: "@cl / 2"
modifiers: [{ stat: pool, value: "@poolFeat" }]
