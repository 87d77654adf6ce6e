name: Improved Natural Armor
type: feat
slug: improved-natural-armor
icon: dorsal-scales
description: >-
  The creature's natural armor is 1 better. The sheet counts it as an enhancement, so for a second taking, or beside
  barkskin, raise the creature's own natural armor instead.
kind: monster
prerequisites: [{ needs: natural-armor }, { needs: con, min: 13 }]
repeat: 99
modifiers: [{ stat: ac, value: 1, type: natural-increase }]
