name: Magic Aura
type: spell
slug: magic-aura
icon: magic-swirl
description: To detection spells the object seems mundane, or seems to bear whatever magic you choose. Someone who
  examines it with identify or the like learns the truth on a Will save. An aura as strong as an artifact's can't be
  masked.
school: illusion
subschool: glamer
levels: { bard: 1, sorcerer: 1, wizard: 1 }
domains: { magic: 1 }
components: [V, S, F]
aim: One object touched of up to 5 lb per level
actions:
  - range: touch
    duration: { kind: timed, length: "@cl", unit: day, dismissible: true }
