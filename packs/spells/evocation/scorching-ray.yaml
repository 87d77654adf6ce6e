name: Scorching Ray
type: spell
slug: scorching-ray
icon: fire-ray
description: Each ray is a ranged touch attack for 4d6 fire damage. You get one, two from caster level 7 and three
  from 11, all fired at once.
school: evocation
descriptors: [fire]
levels: { sorcerer: 2, wizard: 2, adept: 2 }
components: [V, S]
aim: Up to three rays, at targets within 30 ft of each other
actions:
  - range: close
    sr: true
    intent: harm
    attack: ranged-touch
    shots: max(1, min((@cl + 1) / 4, 3))
    effects: [{ kind: damage, amount: 4d6, type: fire }]
