name: Lightning Bolt
type: spell
slug: lightning-bolt
icon: lightning-branches
description: Lightning leaps from your fingers for 1d6 electricity damage per caster level (at most 10d6). It starts
  fires and melts soft metals, and carries on past a barrier only by breaking it.
school: evocation
descriptors: [electricity]
levels: { sorcerer: 3, wizard: 3, adept: 3 }
components: [V, S, M]
aim: 120-ft line
actions:
  - range: feet
    feet: 120
    save: { type: ref, result: half }
    sr: true
    intent: harm
    area: { shape: line, size: 120 }
    effects: [{ kind: damage, amount: "min(@cl, 10)d6", type: electricity }]
