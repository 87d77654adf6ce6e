name: Animate Plants
type: spell
slug: animate-plants
icon: evil-tree
description: Living plants that are not creatures fight as animated objects, with no hardness if smaller than Large,
  and you redirect them as a move action. A Huge plant counts as 2 Large ones, Gargantuan as 4 and Colossal as 8.
  Instead, you can have all plants in range act as [entangle](slug:entangle) for an hour per level, with its Reflex
  save.
school: transmutation
levels: { druid: 7 }
domains: { plant: 7 }
components: [V]
aim: One Large plant per three levels, or all plants in range
actions:
  - name: Animate
    range: close
    duration: { kind: timed, length: "@cl", unit: round }
  - name: Entangle
    range: close
    duration: { kind: timed, length: "@cl", unit: hour }
    intent: harm
    area: { shape: burst, size: 25 + 5 * (@cl / 2), centred: true }
    again: true
    anyTime: true
    partial: true
    traits: [binding]
    save: { type: ref, result: partial }
    effects: [{ kind: lasting, conditions: [entangled], modifiers: [{ stat: immobile }] }]
