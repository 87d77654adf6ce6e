name: Levitate
type: spell
slug: levitate
icon: air-balloon
description: >-
  As a move action you raise or lower the subject up to 20 feet. It moves sideways only by pushing along a surface, at
  half speed. Its weapon attacks take −1, then −2 and so on to −5, until it spends a full round steadying itself; then
  end the penalty.
school: transmutation
levels: { sorcerer: 2, wizard: 2 }
components: [V, S, F]
aim: You, a willing creature or an object, up to 100 lb per level
actions:
  - range: close
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    intent: help
  - name: Unsteady
    rides: sequel
    intent: help
    count: { name: Attacks since steadying, max: 5 }
    duration: { kind: timed }
    effects: [{ kind: lasting, modifiers: [{ stat: attack, value: 0 - @amount, when: ["!touch"] }] }]
