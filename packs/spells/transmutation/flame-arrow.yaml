name: Flame Arrow
type: spell
slug: flame-arrow
icon: flaming-arrow
description: Each of the fifty projectiles deals 1d6 extra fire damage when it hits. They set flammable objects
  alight, but not creatures.
school: transmutation
descriptors: [fire]
levels: { sorcerer: 3, wizard: 3 }
components: [V, S, M]
aim: Fifty projectiles bundled together
actions:
  - range: close
    duration: { kind: timed, length: 10 * @cl, unit: minute }
    intent: help
    partial: true
    effects:
      - kind: lasting
        modifiers: [{ stat: extraDamage.fire, value: 1d6, when: [projectile] }]
