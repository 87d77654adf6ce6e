name: Entangle
type: spell
slug: entangle
icon: curling-vines
description: "Plants seize creatures that are in the area or enter it: on a failed Reflex save they are entangled and
  held in place. Breaking free is a full-round action and a DC 20 Strength or Escape Artist check. Those who are free
  move through at half speed, and must save again on each of your turns."
school: transmutation
levels: { druid: 1, ranger: 1 }
domains: { plant: 1 }
components: [V, S, DF]
aim: Plants in a 40-ft-radius spread
actions:
  - range: long
    save: { type: ref, result: partial }
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    intent: harm
    only: ["!vs:incorporeal"]
    area: { shape: burst, size: 40 }
    again: true
    anyTime: true
    partial: true
    traits: [binding]
    effects: [{ kind: lasting, conditions: [entangled], modifiers: [{ stat: immobile }] }]
