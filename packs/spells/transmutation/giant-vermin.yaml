name: Giant Vermin
type: spell
slug: giant-vermin
icon: scorpion
description: "Three centipedes, two spiders or one scorpion grow to monstrous size: Medium, or Large at caster level
  10, Huge at 14, Gargantuan at 18 and Colossal at 20. They never harm you and obey one-word orders. Without orders
  they attack whatever is near."
school: transmutation
levels: { cleric: 4, druid: 4 }
components: [V, S, DF]
aim: Up to three vermin, all within 30 ft of each other
actions:
  - range: close
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: help
    targets: 3
    only: [vs:vermin]
