name: Snare
type: spell
slug: snare
icon: lasso
description: A hidden loop (Search DC 23, with trapfinding) catches the first creature to step in it. Tied to a
  springy tree it deals 1d6 damage and hoists the victim; otherwise it entangles. A full-round Escape Artist or
  Strength check at DC 23 gets free and ends the spell, as does cutting it (AC 7, 5 hit points).
school: transmutation
levels: { ranger: 2, druid: 3 }
components: [V, S, DF]
aim: A loop of vine, rope or thong, 2 ft across + 2 ft per level
actions:
  - name: On the ground
    time: round
    timeCount: 3
    range: touch
    duration: { kind: timed }
    intent: harm
    only: ["!vs:incorporeal"]
    again: true
    traits: [trap, binding]
    effects: [{ kind: lasting, conditions: [entangled] }]
  - name: Tied to a tree
    time: round
    timeCount: 3
    range: touch
    duration: { kind: timed }
    intent: harm
    only: ["!vs:incorporeal"]
    again: true
    traits: [trap, binding]
    partial: true
    effects: [{ kind: damage, amount: 1d6 }]
