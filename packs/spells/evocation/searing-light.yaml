name: Searing Light
type: spell
slug: searing-light
icon: sunbeams
description: A ranged touch attack deals 1d8 damage per two caster levels (at most 5d8). The undead take 1d6 per level
  instead (at most 10d6), or 1d8 per level (at most 10d8) if bright light is their special weakness. Constructs and
  objects take 1d6 per two levels (at most 5d6).
school: evocation
levels: { cleric: 3 }
domains: { sun: 3 }
components: [V, S]
aim: One ray
actions:
  - name: Ray
    range: medium
    sr: true
    intent: harm
    attack: ranged-touch
    effects:
      - { kind: damage, amount: "min(@cl / 2, 5)d8", when: ["!vs:undead", "!vs:construct"] }
      - { kind: damage, amount: "min(@cl, 10)d6", when: [vs:undead] }
      - { kind: damage, amount: "min(@cl / 2, 5)d6", when: [vs:construct] }
  - name: Against undead weak to light
    range: medium
    sr: true
    intent: harm
    attack: ranged-touch
    only: [vs:undead]
    effects: [{ kind: damage, amount: "min(@cl, 10)d8" }]
