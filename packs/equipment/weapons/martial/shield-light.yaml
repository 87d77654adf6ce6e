name: Light Shield Bash
type: weapon
slug: shield-light
icon: shield-bash
description: The attack of a light shield, whose price and weight are on its own entry. Bashing with it gives up its
  bonus to AC until your next turn.
proficiency: martial
hands: light
damage: 1d3
damageTypes: [bludgeoning]
modifiers: [{ stat: bash, when: [this-weapon] }]
