name: Arcane Mark
type: spell
slug: arcane-mark
icon: rune-stone
description: You harmlessly inscribe your sign, of up to six characters, on any surface, visibly or not. A hidden mark
  glows under [detect magic](slug:detect-magic) and shows to whatever sees the invisible. It can't be dispelled,
  though you or [erase](slug:erase) can remove it, and it wears off a living creature in about a month.
school: universal
levels: { sorcerer: 0, wizard: 0 }
components: [V, S]
aim: One mark within 1 sq ft
actions:
  - range: feet
    feet: 0
    duration: { kind: permanent }
