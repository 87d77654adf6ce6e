name: Swarm Attack
type: feat
slug: swarm-attack
icon: bee
description: >-
  When it ends its move, the swarm deals this damage to every creature in its space, with no attack roll. Cover and
  concealment are no help; damage reduction is.
kind: special
