name: Soften Earth and Stone
type: spell
slug: soften-earth-and-stone
icon: quicksand
description: "Natural, unworked ground softens: wet earth to mud, dry earth to loose dirt, and stone to clay that is
  easily dug or shaped. Mud and dirt halve speed and forbid running and charging. A creature in mud that fails a
  Reflex save can't move, attack or cast for 1d2 rounds. Cliffs and cave roofs slump, and buildings settle but seldom
  fall; magical stone and creatures are unaffected."
school: transmutation
descriptors: [earth]
levels: { druid: 2 }
domains: { earth: 2 }
components: [V, S, DF]
aim: One 10-ft square per level, 1 to 4 ft deep
actions:
  - name: Dirt or clay
    range: close
  - name: Mud
    range: close
    intent: harm
    only: ["!vs:incorporeal"]
    area: { shape: burst, size: 15 }
    save: { type: ref, result: negates }
    traits: [binding]
    partial: true
    effects:
      - kind: lasting
        modifiers: [{ stat: immobile }, { stat: noActions }]
        length: 1d2
        unit: round
