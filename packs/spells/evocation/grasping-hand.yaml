name: Grasping Hand
type: spell
slug: grasping-hand
icon: grab
description: Once a round the hand tries to seize a foe and hold it unharmed. Its touch attack is your caster level +
  casting modifier + 9, and its grapple check is 5 higher. It can instead bull rush at +16, or give you cover (+4 AC)
  against one foe; changing its target is a move action. It has AC 20, your saves and your full hit points, and
  disintegrate or dispel magic destroys it.
school: evocation
descriptors: [force]
levels: { sorcerer: 7, wizard: 7 }
domains: { strength: 7 }
components: [V, S, F/DF]
aim: A Large hand of force
actions:
  - name: Grasp
    range: medium
    sr: true
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    intent: harm
    attack: melee-touch
    attackBonus: "@cl + @casting + 9"
    again: true
  - name: Interpose
    range: medium
    sr: true
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    intent: help
    only: [vs:self]
    partial: true
    effects:
      - { kind: lasting, modifiers: [{ stat: ac, value: 4, note: cover against the foe that the hand blocks }] }
