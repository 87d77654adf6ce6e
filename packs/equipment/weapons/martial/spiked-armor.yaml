name: Spiked Armor
type: weapon
slug: spiked-armor
icon: spiked-armor
description: The attack of [armor spikes](slug:armor-spikes), made in a grapple or as a light weapon.
proficiency: martial
hands: light
damage: 1d6
damageTypes: [piercing]
