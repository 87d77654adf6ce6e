name: Charm Person
type: spell
slug: charm-person
icon: shining-heart
description: The humanoid takes you for a trusted friend; it saves at +5 if your side is threatening it. Getting it to
  do what it normally wouldn't takes a way to communicate and an opposed Charisma check, with no retry, and it refuses
  anything plainly self-destructive. A threat from you or your apparent allies ends the charm.
school: enchantment
subschool: charm
descriptors: [mind-affecting]
levels: { bard: 1, sorcerer: 1, wizard: 1 }
components: [V, S]
aim: One humanoid
actions:
  - range: close
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: hour }
    intent: harm
    only: [vs:humanoid]
