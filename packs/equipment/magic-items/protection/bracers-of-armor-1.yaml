name: Bracers of Armor +1
type: gear
slug: bracers-of-armor-1
icon: bracers
description: While both are worn, a +1 armor bonus to AC. It is made of force, so it stops incorporeal touches too.
price: 1000
weight: 1
modifiers:
  - { stat: ac, value: 1, type: armor, force: true }
madeAs: wondrous
makerLevel: 7
makerSpells: [mage-armor]
