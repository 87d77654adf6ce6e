name: Unarmed Strike
type: weapon
slug: unarmed-strike
icon: fist
description: A punch, kick or head butt. It is always light, and nonlethal unless you take −4 to hit.
proficiency: simple
hands: light
damage: 1d3
damageTypes: [bludgeoning]
properties: [nonlethal, unarmed, monk]
