name: Snatch
type: feat
slug: snatch
icon: eagle-emblem
description: >-
  A hit with a claw or bite can start a grapple. A foe three sizes smaller can be squeezed for that damage each round,
  gets no Reflex save against breath while in the jaws, and can be flung 1d6 × 10 ft for 1d6 damage per 10 ft.
kind: monster
prerequisites: [{ needs: self, what: huge|gargantuan|colossal }]
actions:
  - name: Grab
    time: free
    range: touch
    intent: harm
    check: grapple
    partial: true
    effects: [{ kind: lasting, conditions: [grappling] }]
  - name: Fling
    range: touch
    intent: harm
    effects: [{ kind: remove, conditions: [grappling] }]
    random: one
    parts:
      - { name: 10 ft, effects: [{ kind: damage, amount: 1d6 }] }
      - { name: 20 ft, effects: [{ kind: damage, amount: 2d6 }] }
      - { name: 30 ft, effects: [{ kind: damage, amount: 3d6 }] }
      - { name: 40 ft, effects: [{ kind: damage, amount: 4d6 }] }
      - { name: 50 ft, effects: [{ kind: damage, amount: 5d6 }] }
      - { name: 60 ft, effects: [{ kind: damage, amount: 6d6 }] }
  - name: Squeeze
    rides: attack
    when: [weapon:bite|weapon:claw, vs:grappling]
    effects: [{ kind: lasting, modifiers: [{ stat: sureHit }] }]
