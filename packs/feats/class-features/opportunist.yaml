name: Opportunist
type: feat
slug: opportunist
icon: sword-wound
description: Once a round, a foe that someone else has just hurt in melee gives you an attack of opportunity.
kind: feature
actions:
  - { rides: attack, when: [melee], perRound: true }
