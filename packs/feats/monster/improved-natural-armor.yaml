name: Improved Natural Armor
type: feat
slug: improved-natural-armor
icon: dorsal-scales
description: The creature's natural armor is 1 better. It can take this feat more than once.
kind: monster
prerequisites: [{ needs: note, what: Natural armor }, { needs: con, min: 13 }]
repeat: 99
modifiers: [{ stat: ac, value: 1, when: ["!touch"] }]
