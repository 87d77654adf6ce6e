name: Charm Monster, Mass
type: spell
slug: charm-monster-mass
icon: nested-hearts
description: Pick creatures with Hit Dice totaling up to twice your caster level, or a single one of any Hit Dice.
  Each takes you for a trusted friend; it saves at +5 if your side is threatening it. Getting it to do what it
  normally wouldn't takes a way to communicate and an opposed Charisma check, with no retry, and it refuses anything
  plainly self-destructive. A threat from you or your apparent allies ends the charm.
school: enchantment
subschool: charm
descriptors: [mind-affecting]
levels: { bard: 6, sorcerer: 8, wizard: 8 }
components: [V]
aim: Creatures within 30 ft of each other
actions:
  - range: close
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: day }
    intent: harm
    only: [vs:living]
    targets: 2 * @cl
