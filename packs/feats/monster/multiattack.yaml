name: Multiattack
type: feat
slug: multiattack
icon: triple-claws
description: Secondary natural weapons attack at −2 instead of −5.
kind: monster
prerequisites: [{ needs: natural-attacks, min: 3 }]
modifiers: [{ stat: attack, value: 3, when: [secondary] }]
