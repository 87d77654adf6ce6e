name: Spiked Heavy Shield Bash
type: weapon
slug: spiked-shield-heavy
icon: spiked-shield
description: The attack of a heavy shield with [spikes](slug:shield-spikes). Bashing with it gives up its bonus to AC
  until your next turn.
proficiency: martial
hands: one-handed
damage: 1d6
damageTypes: [piercing]
modifiers: [{ stat: bash, when: [this-weapon] }]
