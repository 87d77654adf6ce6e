name: Gauntlet
type: weapon
slug: gauntlet
icon: gauntlet
description: A steel glove that makes a punch deal lethal damage. The blow still counts as unarmed.
price: 2
weight: 1
proficiency: simple
hands: light
damage: 1d3
damageTypes: [bludgeoning]
properties: [unarmed]
