name: Fabricate
type: spell
slug: fabricate
icon: anvil-impact
description: Raw material that you supply becomes a finished product of the same stuff and quality, though never a
  creature or magic item. Minerals are limited to 1 cubic foot per level. Casting takes a round for each 10 cubic feet
  (each cubic foot of mineral), and fine work calls for a Craft check.
school: transmutation
levels: { sorcerer: 5, wizard: 5 }
components: [V, S, M]
aim: Up to 10 cu. ft of material per level
actions:
  - time: special
    range: close
