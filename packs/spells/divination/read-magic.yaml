name: Read Magic
type: spell
slug: read-magic
icon: spell-book
description: You can read magical writing, a page a minute, without setting it off (a cursed scroll aside), and what
  you have read once stays legible to you. A Spellcraft check identifies a _glyph of warding_ (DC 13), a greater glyph
  (DC 16) or a symbol (DC 10 + its level).
school: divination
levels:
  bard: 0
  cleric: 0
  druid: 0
  paladin: 1
  ranger: 1
  sorcerer: 0
  wizard: 0
  adept: 0
components: [V, S, F]
aim: You
actions:
  - range: personal
    duration: { kind: timed, length: 10 * @cl, unit: minute }
    intent: help
