name: Spiked Light Shield Bash
type: weapon
slug: spiked-shield-light
icon: spiked-shield
description: The attack of a light shield with [spikes](slug:shield-spikes). Bashing with it gives up its bonus to AC
  until your next turn.
proficiency: martial
hands: light
damage: 1d4
damageTypes: [piercing]
modifiers: [{ stat: bash, when: [this-weapon] }]
