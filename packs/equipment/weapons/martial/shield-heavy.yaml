name: Heavy Shield Bash
type: weapon
slug: shield-heavy
icon: shield-bash
description: The attack of a heavy shield, whose price and weight are on its own entry. Bashing with it gives up its
  bonus to AC until your next turn.
proficiency: martial
hands: one-handed
damage: 1d4
damageTypes: [bludgeoning]
modifiers: [{ stat: bash, when: [this-weapon] }]
