name: Mirage Arcana
type: spell
slug: mirage-arcana
icon: desert
description: An area looks, sounds, smells and feels like some other place, with buildings changed or added as you
  please. It can't add or disguise creatures, though they can hide in the false scenery. It lasts 1 hour per level
  after you stop concentrating.
school: illusion
subschool: glamer
levels: { bard: 5, sorcerer: 5, wizard: 5 }
components: [V, S]
aim: One 20-ft cube per level, shaped as you like
actions:
  - range: long
    save: { type: will, result: disbelief }
    duration: { kind: concentration, dismissible: true, lingers: 600 * @cl }
    zone: true
