name: Light Mace
type: weapon
slug: mace-light
icon: bone-mace
description: A small metal head on a short haft.
price: 5
weight: 4
proficiency: simple
hands: light
damage: 1d6
damageTypes: [bludgeoning]
