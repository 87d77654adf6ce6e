name: Fireball
type: spell
slug: fireball
icon: fireball
description: A bead of flame flies to a point you can reach in a straight line and explodes for 1d6 fire damage per
  caster level (at most 10d6). It ignites what burns and melts soft metals. It goes off early if it hits something on
  the way, and threading it through a narrow gap takes a ranged touch attack.
school: evocation
descriptors: [fire]
levels: { sorcerer: 3, wizard: 3 }
components: [V, S, M]
aim: 20-ft-radius spread
actions:
  - range: long
    save: { type: ref, result: half }
    sr: true
    intent: harm
    area: { shape: burst, size: 20 }
    effects: [{ kind: damage, amount: "min(@cl, 10)d6", type: fire }]
