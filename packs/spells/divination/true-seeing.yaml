name: True Seeing
type: spell
slug: true-seeing
icon: eye-of-horus
description: Out to 120 ft the subject sees through any darkness, invisibility, illusion, blur and displacement, sees
  true forms and magically hidden doors, and can look into the Ethereal Plane. It doesn't see through solid things,
  fog, ordinary disguises or ordinary hiding, and can't be combined with scrying.
school: divination
levels: { cleric: 5, druid: 7, sorcerer: 6, wizard: 6, adept: 5 }
domains: { knowledge: 5 }
components: [V, S, M]
materialCost: 250
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: help
    partial: true
    effects:
      - kind: lasting
        modifiers: [{ stat: seeInvisible }, { stat: trueSight }, { stat: sense.darkvision, value: 120 }]
