name: Delayed Blast Fireball
type: spell
slug: delayed-blast-fireball
icon: fire-bomb
description: >-
  A bead of flame flies to a point you can reach in a straight line, and explodes for 1d6 fire damage per caster level
  (at most 20d6), igniting what burns. It goes off at once, or after a delay of up to 5 rounds that you fix when
  casting. A waiting bead can be picked up and thrown (10-ft increment), but moving it within a round of its time has
  a 25% chance of setting it off. Cast a delayed one with no target, and strike with it when its time comes.
school: evocation
descriptors: [fire]
levels: { sorcerer: 7, wizard: 7 }
components: [V, S, M]
aim: 20-ft-radius spread
actions:
  - name: At once
    range: long
    save: { type: ref, result: half }
    sr: true
    intent: harm
    area: { shape: burst, size: 20 }
    effects: [{ kind: damage, amount: "min(@cl, 20)d6", type: fire }]
  - name: Delayed
    range: long
    save: { type: ref, result: half }
    sr: true
    # A duration ends just before its count, so a strike in the fifth round takes a sixth.
    duration: { kind: timed, length: 6, unit: round }
    intent: harm
    area: { shape: burst, size: 20 }
    effects: [{ kind: damage, amount: "min(@cl, 20)d6", type: fire }]
    again: true
    times: 1
    partial: true
