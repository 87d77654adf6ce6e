name: Sap
type: weapon
slug: sap
icon: swap-bag
description: A weighted leather bag for knocking someone out alive.
price: 1
weight: 2
proficiency: martial
hands: light
damage: 1d6
damageTypes: [bludgeoning]
properties: [nonlethal]
