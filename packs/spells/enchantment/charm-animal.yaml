name: Charm Animal
type: spell
slug: charm-animal
icon: paw-heart
description: The animal takes you for a trusted friend; it saves at +5 if your side is threatening it. Getting it to
  do what it normally wouldn't takes a way to communicate and an opposed Charisma check, with no retry, and it refuses
  anything plainly self-destructive. A threat from you or your apparent allies ends the charm.
school: enchantment
subschool: charm
descriptors: [mind-affecting]
levels: { druid: 1, ranger: 1 }
components: [V, S]
aim: One animal
actions:
  - range: close
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: hour }
    intent: harm
    only: [vs:animal]
