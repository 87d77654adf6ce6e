name: Smite Good (Fiendish)
type: feat
slug: fiendish-smite
icon: imp
description: Once a day, a melee attack on a good foe deals its Hit Dice in extra damage, at most 20.
kind: special
uses: 1
actions:
  - cost: { by: uses }
    time: free
    rides: attack
    when: [melee]
    effects:
      - kind: lasting
        modifiers: [{ stat: damage, value: "min(20, @level)", when: [vs:good] }]
