name: Keen Edge
type: spell
slug: keen-edge
icon: razor-blade
description: A piercing or slashing weapon, not a natural one, has its threat range doubled. This doesn't stack with
  Improved Critical or the like. A projectile loses the magic once shot.
school: transmutation
levels: { sorcerer: 3, wizard: 3 }
components: [V, S]
aim: One weapon, or fifty projectiles bundled together
actions:
  - range: close
    save: { type: will, result: negates, harmless: true, object: true }
    sr: true
    duration: { kind: timed, length: 10 * @cl, unit: minute }
    intent: help
    effects:
      - { kind: lasting, modifiers: [{ stat: keen, when: [main-weapon, manufactured] }] }
