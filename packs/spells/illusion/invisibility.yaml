name: Invisibility
type: spell
slug: invisibility
icon: invisible
description: The subject and its gear can't be seen, even by darkvision, though it still makes noise and any light it
  carries shows. Dropped things reappear, and things tucked away vanish. The spell ends when the subject attacks or
  casts a spell that targets or covers a foe; indirect harm, such as summoning, doesn't end it.
school: illusion
subschool: glamer
levels: { bard: 2, sorcerer: 2, wizard: 2, adept: 2, assassin: 2 }
domains: { trickery: 2 }
components: [V, S, M/DF]
aim: You, or a creature or object touched of up to 100 lb per level
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true, object: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    intent: help
    effects: [{ kind: lasting, conditions: [invisible], until: attack }]
