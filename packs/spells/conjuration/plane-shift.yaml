name: Plane Shift
type: spell
slug: plane-shift
icon: portal
description: The subjects go to another plane, arriving 5d% miles from the spot you meant. The trip is one way. The
  focus is a metal fork made for that plane.
school: conjuration
subschool: teleportation
levels: { cleric: 5, sorcerer: 7, wizard: 7 }
components: [V, S, F]
aim: One creature touched, or up to eight willing ones holding hands
actions:
  - name: Travel together
    range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    intent: help
    targets: 8
  - name: Send a foe
    range: touch
    save: { type: will, result: negates }
    sr: true
    intent: harm
    attack: melee-touch
    effects: [{ kind: lasting, conditions: [banished] }]
