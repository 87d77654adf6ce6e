name: Improved Bull Rush
type: feat
slug: improved-bull-rush
icon: charging-bull
description: "+4 on the Strength check of your bull rush, which gives its target no attack of opportunity."
fighterBonus: true
prerequisites: [{ needs: str, min: 13 }, { needs: feat, what: power-attack }]
modifiers: [{ stat: check.str, value: 4, note: to bull rush }]
