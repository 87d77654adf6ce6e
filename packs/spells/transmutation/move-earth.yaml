name: Move Earth
type: spell
slug: move-earth
icon: earth-spit
description: Soil, clay and sand flow slowly into the ditches and mounds you want, taking 10 minutes of casting per
  150-foot square. Trees and buildings ride along unharmed. It can't move rock, dig tunnels or affect earth creatures,
  and is too slow to bury anyone.
school: transmutation
descriptors: [earth]
levels: { druid: 6, sorcerer: 6, wizard: 6 }
components: [V, S, M]
aim: Soil up to 750 ft square and 10 ft deep
actions:
  - time: special
    range: long
