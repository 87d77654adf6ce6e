name: Magic Stone
type: spell
slug: magic-stone
icon: stone-pile
description: Each pebble can be thrown (20-foot range increment) or slung once, with a +1 enhancement bonus on the
  attack. It deals 1d6+1 damage, or 2d6+2 to the undead.
school: transmutation
levels: { cleric: 1, druid: 1 }
domains: { earth: 1 }
components: [V, S, DF]
aim: Up to three pebbles touched
actions:
  - name: Hand them out
    range: touch
    save: { type: will, result: negates, harmless: true, object: true }
    sr: true
    duration: { kind: timed, length: 30, unit: minute }
    intent: help
  - name: Roll damage for each hit
    range: special
    duration: { kind: timed, length: 30, unit: minute }
    intent: harm
    again: true
    anyTime: true
    times: 3
    partial: true
    effects:
      - { kind: damage, amount: 1d6 + 1, type: bludgeoning, when: ["!vs:undead"] }
      - { kind: damage, amount: 2d6 + 2, type: bludgeoning, when: [vs:undead] }
