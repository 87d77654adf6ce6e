name: Plant Growth
type: spell
slug: plant-growth
icon: sprout
description: Either brush and trees within long range tangle into a thicket, sparing any spots you like, where speed
  falls to 5 ft (10 ft if Large or bigger); or plants within half a mile yield a third more for a year. It counters
  _diminish plants_ and does nothing to plant creatures. End the thicket on whoever leaves it.
school: transmutation
levels: { druid: 3, ranger: 3 }
domains: { plant: 3 }
components: [V, S, DF]
aim: Plants in a 100-ft circle, 150-ft half circle or 200-ft quarter circle; or within half a mile
actions:
  - name: Overgrowth
    counters: [diminish-plants]
    range: long
    targets: 99
    intent: harm
    only: ["!vs:incorporeal", "!vs:plant"]
    partial: true
    traits: [binding]
    effects:
      - {
          kind: lasting,
          modifiers: [{ stat: speedLimit, value: 5 }],
          when: [vs:fine|vs:diminutive|vs:tiny|vs:small|vs:medium],
        }
      - {
          kind: lasting,
          modifiers: [{ stat: speedLimit, value: 10 }],
          when: [vs:large|vs:huge|vs:gargantuan|vs:colossal],
        }
  - name: Enrichment
    range: feet
    feet: 2640
