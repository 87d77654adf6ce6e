name: Statue
type: spell
slug: statue
icon: stone-bust
description: >-
  The subject and its gear can turn to stone and back at will, as a free action. As a statue it has hardness 8 and its
  own hit points, needs no food or air, and still sees, hears and smells. To turn back, end the effect that turning to
  stone added.
school: transmutation
levels: { sorcerer: 7, wizard: 7 }
components: [V, S, M]
aim: One creature touched
actions:
  - time: round
    range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: hour, dismissible: true }
    intent: help
  - name: Turn to stone
    rides: sequel
    intent: help
    duration: { kind: timed }
    effects: [{ kind: lasting, modifiers: [{ stat: hardness, value: 8 }, { stat: immobile }] }]
