name: Gloves of Dexterity +4
type: gear
slug: gloves-of-dexterity-4
icon: gloves
description: While worn, a +4 enhancement bonus to Dexterity.
price: 16000
modifiers:
  - { stat: dex, value: 4, type: enhancement }
madeAs: wondrous
makerLevel: 8
makerSpells: [cats-grace]
