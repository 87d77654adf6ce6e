name: Smite Evil (Celestial)
type: feat
slug: celestial-smite
icon: angel-wings
description: Once a day, a melee attack on an evil foe deals its Hit Dice in extra damage, at most 20.
kind: special
uses: 1
actions:
  - cost: { by: uses }
    time: free
    rides: attack
    when: [melee]
    effects:
      - kind: lasting
        modifiers: [{ stat: damage, value: "min(20, @level)", when: [vs:evil] }]
