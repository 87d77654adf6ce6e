name: Crushing Hand
type: spell
slug: crushing-hand
icon: hand-grip
description: A Large hand of force grapples one foe at a bonus of your caster level + your casting modifier + 16,
  dealing 2d6+12 lethal damage with each check it wins. It can instead bull rush at +18, or give you cover (+4 AC)
  from that foe. The hand has AC 20, your saves and your full hit points, and changing its target is a move action.
school: evocation
descriptors: [force]
levels: { sorcerer: 9, wizard: 9 }
domains: { strength: 9 }
components: [V, S, M, F/DF]
aim: One 10-ft hand
actions:
  - name: Crush
    range: medium
    sr: true
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    intent: harm
    again: true
    partial: true
    effects: [{ kind: damage, amount: 2d6 + 12, type: force }]
  - name: Interpose
    range: medium
    sr: true
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    intent: help
    partial: true
    only: [vs:self]
    effects:
      - { kind: lasting, modifiers: [{ stat: ac, value: 4, note: cover against the foe that the hand blocks }] }
