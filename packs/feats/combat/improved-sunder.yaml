name: Improved Sunder
type: feat
slug: improved-sunder
icon: shattered-sword
description: "+4 to hit something that a foe holds or carries, with no attack of opportunity for trying."
fighterBonus: true
prerequisites: [{ needs: str, min: 13 }, { needs: feat, what: power-attack }]
modifiers: [{ stat: attack, value: 4, when: [melee], note: to sunder }]
