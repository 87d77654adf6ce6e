name: Mobility
type: feat
slug: mobility
icon: wingfoot
description: A +4 dodge bonus to AC against the attacks of opportunity that your movement provokes.
fighterBonus: true
prerequisites: [{ needs: dex, min: 13 }, { needs: feat, what: dodge }]
modifiers: [{ stat: ac, value: 4, type: dodge, when: [melee], note: against an attack of opportunity for moving }]
