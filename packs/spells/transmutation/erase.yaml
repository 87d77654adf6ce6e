name: Erase
type: spell
slug: erase
icon: scroll-quill
description: "Ordinary writing vanishes: surely if you touch it and nobody else holds it, and otherwise 90% of the
  time. Magical writing must be touched, and takes a DC 15 caster level check that always fails on a natural 1 or 2.
  It works on *arcane mark*, *glyph of warding*, *sepia snake sigil* and *explosive runes*, and failure sets off the
  last three. It can't remove *illusory script* or a *symbol*."
school: transmutation
levels: { bard: 1, sorcerer: 1, wizard: 1 }
components: [V, S]
aim: One scroll or two pages
actions:
  - range: close
