name: Stunning Fist (Monk)
type: feat
slug: stunning-fist-monk
icon: knockout
description: >-
  [Stunning Fist](slug:stunning-fist) as a monk learns it: one try a day for each monk level, and one for every four
  levels in other classes.
kind: feature
uses: "@level / 4"
actions:
  - time: free
    cost: { by: uses }
    rides: attack
    when: [unarmed]
    intent: harm
    save: { type: fort, result: negates, dc: 10 + @level / 2 + @wis }
    duration: { kind: timed, length: 1, unit: round }
    effects:
      - kind: lasting
        conditions: [stunned]
        when: ["!vs:construct", "!vs:ooze", "!vs:plant", "!vs:undead", "!vs:incorporeal", "!vs:elemental", "!vs:swarm"]
