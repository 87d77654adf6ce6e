name: Shrink Item
type: spell
slug: shrink-item
icon: resize
description: The object, even a lit fire, shrinks four sizes, to a sixteenth of its length and about 1/4,000 of its
  weight, and may turn to cloth. Tossing it on a hard surface, or your command word, restores it and ends the spell.
school: transmutation
levels: { sorcerer: 3, wizard: 3 }
components: [V, S]
aim: One nonmagical object touched, up to 2 cu. ft per level
actions:
  - range: touch
    save: { type: will, result: negates, object: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: day }
