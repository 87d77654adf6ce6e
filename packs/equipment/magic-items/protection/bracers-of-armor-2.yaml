name: Bracers of Armor +2
type: gear
slug: bracers-of-armor-2
icon: bracers
description: While both are worn, a +2 armor bonus to AC. It is made of force, so it stops incorporeal touches too.
price: 4000
weight: 1
modifiers:
  - { stat: ac, value: 2, type: armor, force: true }
madeAs: wondrous
makerLevel: 7
makerSpells: [mage-armor]
