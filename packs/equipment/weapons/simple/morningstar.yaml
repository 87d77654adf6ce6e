name: Morningstar
type: weapon
slug: morningstar
icon: spiked-mace
description: A spiked ball fixed to a haft, which crushes and pierces in one blow.
price: 8
weight: 6
proficiency: simple
hands: one-handed
damage: 1d8
damageTypes: [bludgeoning, piercing]
