name: Invisibility Sphere
type: spell
slug: invisibility-sphere
icon: transparent-slime
description: Everyone within 10 feet of the recipient at casting turns invisible, but they can see each other. One who
  leaves the moving sphere or attacks reappears, and latecomers gain nothing. If the recipient attacks, all reappear.
school: illusion
subschool: glamer
levels: { bard: 3, sorcerer: 3, wizard: 3 }
components: [V, S, M]
aim: 10-ft-radius emanation around a creature or object touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true, object: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    intent: help
    area: { shape: burst, size: 10 }
    partial: true
    effects: [{ kind: lasting, conditions: [invisible], until: attack }]
