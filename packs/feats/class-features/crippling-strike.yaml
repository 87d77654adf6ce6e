name: Crippling Strike
type: feat
slug: crippling-strike
icon: backstab
description: Each sneak attack that you land also deals 2 points of Strength damage.
kind: feature
actions:
  - time: free
    rides: hit
    when: [sneak-attack]
    intent: harm
    effects:
      - kind: ability
        ability: str
        amount: 2
        when: ["!vs:construct", "!vs:ooze", "!vs:plant", "!vs:undead", "!vs:elemental", "!vs:swarm"]
