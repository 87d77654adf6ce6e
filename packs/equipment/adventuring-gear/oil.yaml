name: Oil
type: gear
slug: oil
icon: oil-can
description: A pint fuels a lantern for 6 hours. With a fuse, fitted in a full-round action, it is thrown like
  [alchemist's fire](slug:alchemists-fire) and catches half the time. Poured on one square and lit, it deals 1d3 fire
  damage for 2 rounds.
price: 0.1
weight: 1
