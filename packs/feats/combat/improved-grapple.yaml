name: Improved Grapple
type: feat
slug: improved-grapple
icon: grab
description: "+4 on every grapple check. Starting a grapple provokes no attack of opportunity."
fighterBonus: true
prerequisites: [{ needs: dex, min: 13 }, { needs: feat, what: improved-unarmed-strike }]
modifiers: [{ stat: grapple, value: 4 }]
