name: Charm Monster
type: spell
slug: charm-monster
icon: tentacle-heart
description: A creature of any type or size takes you for a trusted friend; it saves at +5 if your side is threatening
  it. Getting it to do what it normally wouldn't takes a way to communicate and an opposed Charisma check, with no
  retry, and it refuses anything plainly self-destructive. A threat from you or your apparent allies ends the charm.
school: enchantment
subschool: charm
descriptors: [mind-affecting]
levels: { bard: 3, sorcerer: 4, wizard: 4 }
components: [V, S]
aim: One living creature
actions:
  - range: close
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: day }
    intent: harm
    only: [vs:living]
