name: Wall of Stone
type: spell
slug: wall-of-stone
icon: stone-wall
description: Lasting stone grows from existing rock into clear space, an inch thick per four caster levels, or half as
  thick and twice as large. It can be a ramp or bridge, but battlements or a span over 20 feet halve its area. Each
  5-foot square has hardness 8, 15 hit points per inch, and a break DC of 20 + 2 per inch. Creatures avoid being
  walled in with a Reflex save.
school: conjuration
subschool: creation
descriptors: [earth]
levels: { cleric: 5, druid: 6, sorcerer: 5, wizard: 5, adept: 5 }
domains: { earth: 5 }
components: [V, S, M/DF]
aim: A wall of up to one 5-ft square per level, shaped as you like
actions:
  - range: medium
    save: { type: ref, result: negates }
