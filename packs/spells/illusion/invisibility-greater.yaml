name: Invisibility, Greater
type: spell
slug: invisibility-greater
icon: invisible-face
description: The subject and its gear can't be seen, even by darkvision, and stay unseen when it attacks. It still
  makes noise, and any light it carries shows.
school: illusion
subschool: glamer
levels: { bard: 4, sorcerer: 4, wizard: 4, assassin: 4 }
components: [V, S]
aim: You or one creature touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    intent: help
    effects: [{ kind: lasting, conditions: [invisible] }]
