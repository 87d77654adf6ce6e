name: Stunning Fist
type: feat
slug: stunning-fist
icon: knockout
description: >-
  Declare it with an unarmed attack, once a round. A foe that it hurts is stunned for a round unless it makes a
  Fortitude save (DC 10 + half your level + Wisdom modifier); creatures immune to critical hits are safe. You have one
  try a day for every four levels.
fighterBonus: true
prerequisites:
  - { needs: dex, min: 13 }
  - { needs: wis, min: 13 }
  - { needs: feat, what: improved-unarmed-strike }
  - { needs: bab, min: 8 }
uses: "@level / 4"
actions:
  - time: free
    cost: { by: uses }
    rides: attack
    perRound: true
    when: [unarmed]
    intent: harm
    save: { type: fort, result: negates, dc: 10 + @level / 2 + @wis }
    duration: { kind: timed, length: 1, unit: round }
    effects:
      - kind: lasting
        conditions: [stunned]
        when: ["!vs:construct", "!vs:ooze", "!vs:plant", "!vs:undead", "!vs:incorporeal", "!vs:elemental", "!vs:swarm"]
