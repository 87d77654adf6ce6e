name: Whirlwind
type: spell
slug: whirlwind
icon: tornado
description: The cyclone travels 60 feet on each of your turns along a course that you can change as a standard
  action. A Large or smaller creature it touches takes 3d6 damage unless it saves. A Medium or smaller one that fails
  must save again or be carried aloft, taking 1d8 damage each round until you let it go. Out of range, the cyclone
  wanders for 1d3 rounds and dies.
school: evocation
descriptors: [air]
levels: { druid: 8 }
domains: { air: 8 }
components: [V, S, DF]
aim: A cyclone 30 ft tall, 10 ft wide at the base and 30 ft at the top
actions:
  - range: long
    save: { type: ref, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    intent: harm
    area: { shape: burst, size: 5 }
    only: ["!vs:huge", "!vs:gargantuan", "!vs:colossal"]
    again: true
    anyTime: true
    partial: true
    effects: [{ kind: damage, amount: 3d6 }]
  - name: Pick up
    rides: sequel
    range: special
    targets: 99
    intent: harm
    only: ["!vs:large", "!vs:huge", "!vs:gargantuan", "!vs:colossal"]
    save: { type: ref, result: negates }
    duration: { kind: timed }
    effects: [{ kind: lasting, modifiers: [{ stat: immobile }] }]
  - name: A round aloft
    rides: sequel
    range: special
    targets: 99
    intent: harm
    only: ["!vs:large", "!vs:huge", "!vs:gargantuan", "!vs:colossal"]
    effects: [{ kind: damage, amount: 1d8 }]
