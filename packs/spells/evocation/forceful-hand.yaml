name: Forceful Hand
type: spell
slug: forceful-hand
icon: push
description: The hand stays between you and one foe, giving you cover (+4 AC) against it, and bull rushes it at +14,
  following as far as it can push. Changing its target is a move action. It has AC 20, your saves and your full hit
  points, and disintegrate or dispel magic destroys it.
school: evocation
descriptors: [force]
levels: { sorcerer: 6, wizard: 6 }
components: [V, S, F]
aim: A Large hand of force
actions:
  - range: medium
    sr: true
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    intent: help
    partial: true
    only: [vs:self]
    effects:
      - { kind: lasting, modifiers: [{ stat: ac, value: 4, note: cover against the foe that the hand blocks }] }
