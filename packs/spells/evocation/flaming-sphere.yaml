name: Flaming Sphere
type: spell
slug: flaming-sphere
icon: burning-round-shot
description: As a move action you roll the ball up to 30 feet; it can leap as high to hit, and clears obstacles under
  4 feet. It stops in the first creature's space it enters and deals 2d6 fire damage. It shines like a torch, ignites
  what it touches and can be doused like any fire. It vanishes if it leaves the spell's range.
school: evocation
descriptors: [fire]
levels: { druid: 2, sorcerer: 2, wizard: 2 }
components: [V, S, M/DF]
aim: A ball of fire 5 ft across
actions:
  - range: medium
    save: { type: ref, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: round }
    intent: harm
    again: true
    effects: [{ kind: damage, amount: 2d6, type: fire }]
