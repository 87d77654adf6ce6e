name: Barkskin
type: spell
slug: barkskin
icon: spiked-trunk
description: Woody skin gives a +2 enhancement bonus to natural armor, even to a creature that has none. It is +3 at
  caster level 6, +4 at 9 and +5 at 12.
school: transmutation
levels: { druid: 2, ranger: 2 }
domains: { plant: 2 }
components: [V, S, DF]
aim: One living creature touched
actions:
  - range: touch
    sr: true
    duration: { kind: timed, length: 10 * @cl, unit: minute }
    only: [vs:living]
    intent: help
    effects:
      - kind: lasting
        modifiers: [{ stat: ac, value: "max(2, min(1 + @cl / 3, 5))", type: natural-enhancement }]
