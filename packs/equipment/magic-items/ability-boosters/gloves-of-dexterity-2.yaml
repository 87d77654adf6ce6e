name: Gloves of Dexterity +2
type: gear
slug: gloves-of-dexterity-2
icon: gloves
description: While worn, a +2 enhancement bonus to Dexterity.
price: 4000
modifiers:
  - { stat: dex, value: 2, type: enhancement }
madeAs: wondrous
makerLevel: 8
makerSpells: [cats-grace]
