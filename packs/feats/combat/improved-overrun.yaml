name: Improved Overrun
type: feat
slug: improved-overrun
icon: boot-stomp
description: "+4 on the Strength check of your overrun, and its target can't choose to step aside."
fighterBonus: true
prerequisites: [{ needs: str, min: 13 }, { needs: feat, what: power-attack }]
modifiers: [{ stat: check.str, value: 4, note: to overrun }]
