name: Weapon Finesse
type: feat
slug: weapon-finesse
icon: fencer
description: >-
  You can aim a light or natural weapon, rapier, whip or spiked chain with Dexterity in place of Strength. A shield's
  check penalty then counts against the roll.
fighterBonus: true
prerequisites: [{ needs: bab, min: 1 }]
modifiers: [{ stat: finesse }]
