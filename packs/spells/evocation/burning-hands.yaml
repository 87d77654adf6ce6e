name: Burning Hands
type: spell
slug: burning-hands
icon: fire-spell-cast
description: Flame fans from your fingers for 1d4 fire damage per caster level (at most 5d4). It lights whatever burns
  easily; putting that out is a full-round action.
school: evocation
descriptors: [fire]
levels: { sorcerer: 1, wizard: 1, adept: 1 }
domains: { fire: 1 }
components: [V, S]
aim: 15-ft cone
actions:
  - range: feet
    feet: 15
    save: { type: ref, result: half }
    sr: true
    intent: harm
    area: { shape: cone, size: 15 }
    effects: [{ kind: damage, amount: "min(@cl, 5)d4", type: fire }]
