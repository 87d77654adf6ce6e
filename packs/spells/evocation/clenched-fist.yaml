name: Clenched Fist
type: spell
slug: clenched-fist
icon: mailed-fist
description: A Large fist of force moves up to 60 ft and strikes once a round, at a bonus of your caster level + your
  casting modifier + 10. A hit deals 1d8+11 damage, and stuns for 1 round unless the victim makes a Fortitude save. It
  can instead bull rush at +15, or give you cover (+4 AC) from one foe. The hand has AC 20, your saves and your full
  hit points, and changing its target is a move action.
school: evocation
descriptors: [force]
levels: { sorcerer: 8, wizard: 8 }
domains: { strength: 8 }
components: [V, S, F/DF]
aim: One 10-ft hand
actions:
  - name: Strike
    range: medium
    sr: true
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    intent: harm
    again: true
    attack: melee
    attackBonus: "@cl + @casting + 10"
    effects: [{ kind: damage, amount: 1d8 + 11, type: force }]
    # A part of its own, so that a creature immune to Fortitude effects still takes the blow.
    parts:
      - name: Stun
        save: { type: fort, result: negates }
        effects: [{ kind: lasting, conditions: [stunned], length: 1, unit: round, stays: true }]
  - name: Interpose
    range: medium
    sr: true
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    intent: help
    only: [vs:self]
    partial: true
    effects:
      - { kind: lasting, modifiers: [{ stat: ac, value: 4, note: cover against the foe that the hand blocks }] }
