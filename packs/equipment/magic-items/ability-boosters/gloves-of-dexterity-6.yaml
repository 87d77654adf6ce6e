name: Gloves of Dexterity +6
type: gear
slug: gloves-of-dexterity-6
icon: gloves
description: While worn, a +6 enhancement bonus to Dexterity.
price: 36000
modifiers:
  - { stat: dex, value: 6, type: enhancement }
madeAs: wondrous
makerLevel: 8
makerSpells: [cats-grace]
