name: Bracers of Armor +7
type: gear
slug: bracers-of-armor-7
icon: bracers
description: While both are worn, a +7 armor bonus to AC. It is made of force, so it stops incorporeal touches too.
price: 49000
weight: 1
modifiers:
  - { stat: ac, value: 7, type: armor, force: true }
madeAs: wondrous
makerLevel: 14
makerSpells: [mage-armor]
