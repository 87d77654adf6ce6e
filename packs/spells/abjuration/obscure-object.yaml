name: Obscure Object
type: spell
slug: obscure-object
icon: locked-chest
description: Scrying aimed at the object fails, and scrying on its surroundings doesn't show it.
school: abjuration
levels: { bard: 1, cleric: 3, sorcerer: 2, wizard: 2 }
components: [V, S, M/DF]
aim: One object touched of up to 100 lb per level
actions:
  - range: touch
    save: { type: will, result: negates, object: true }
    sr: true
    duration: { kind: timed, length: 8, unit: hour, dismissible: true }
