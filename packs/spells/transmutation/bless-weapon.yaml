name: Bless Weapon
type: spell
slug: bless-weapon
icon: shining-sword
description: The weapon counts as good, in place of any other alignment. Against evil creatures it also counts as
  magic, for damage reduction and for striking the incorporeal, though it gains no bonus. Its threats against them are
  confirmed without a roll, unless it already has magic that bears on critical hits. A bow passes none of this to its
  arrows, but a single arrow can be blessed.
school: transmutation
levels: { paladin: 1 }
components: [V, S]
aim: One weapon touched
actions:
  - range: touch
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: help
    effects:
      - kind: lasting
        modifiers:
          - { stat: strikes.good, when: [main-weapon, "!projectile"] }
          - { stat: strikes.magic, when: [main-weapon, "!projectile", vs:evil] }
    partial: true
