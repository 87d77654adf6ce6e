name: Interposing Hand
type: spell
slug: interposing-hand
icon: hand
description: The hand stays between you and one foe, however that foe hides, giving you cover (+4 AC) against it. A
  foe of up to 2,000 pounds pushes past at half speed. Changing its target is a move action. It has AC 20, your saves
  and your full hit points, and disintegrate or dispel magic destroys it.
school: evocation
descriptors: [force]
levels: { sorcerer: 5, wizard: 5 }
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
