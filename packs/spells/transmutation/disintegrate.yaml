name: Disintegrate
type: spell
slug: disintegrate
icon: dust-cloud
description: A green ray, aimed as a ranged touch attack, deals 2d6 damage per caster level (at most 40d6), or 5d6 on
  a successful save. Whatever it brings to 0 hit points or fewer turns to dust, though a creature's gear survives. It
  destroys up to a 10-ft cube of nonliving matter, and things made of force, but not other magical effects.
school: transmutation
levels: { sorcerer: 6, wizard: 6 }
domains: { destruction: 7 }
components: [V, S, M/DF]
aim: One ray
actions:
  - range: medium
    save: { type: fort, result: partial, object: true }
    sr: true
    intent: harm
    attack: ranged-touch
    partial: true
    effects:
      - { kind: damage, amount: "min(2 * @cl, 40)d6", type: untyped, on: fail }
      - { kind: damage, amount: 5d6, type: untyped, on: save }
