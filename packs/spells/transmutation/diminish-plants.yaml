name: Diminish Plants
type: spell
slug: diminish-plants
icon: bonsai-tree
description: Either prune or stunt ordinary plants; plant creatures are unaffected. Pruning, at long range, shrinks
  growth to a tidy third of its size in a circle of 100-ft radius, a half circle of 150 or a quarter circle of 200,
  sparing any parts you like. Stunting cuts the next year's yield by a third within half a mile. It counters [plant
  growth](slug:plant-growth).
school: transmutation
levels: { druid: 3, ranger: 3 }
components: [V, S, DF]
aim: Ordinary plants in an area
actions:
  - name: Prune
    counters: [plant-growth]
    range: long
  - name: Stunt
    range: feet
    feet: 2640
