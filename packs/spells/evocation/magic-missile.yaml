name: Magic Missile
type: spell
slug: magic-missile
icon: ice-bolt
description: Darts of force that never miss deal 1d4+1 damage each. You get one, and another at caster levels 3, 5, 7
  and 9, and choose their targets before any roll. Only total cover or total concealment stops them, and they can't
  harm objects.
school: evocation
descriptors: [force]
levels: { sorcerer: 1, wizard: 1 }
components: [V, S]
aim: Up to five creatures, all within 15 ft of each other
actions:
  - range: medium
    sr: true
    intent: harm
    traits: [magic-missile]
    shots: min((@cl + 1) / 2, 5)
    effects: [{ kind: damage, amount: 1d4 + 1, type: force }]
