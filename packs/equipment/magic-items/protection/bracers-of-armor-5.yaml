name: Bracers of Armor +5
type: gear
slug: bracers-of-armor-5
icon: bracers
description: While both are worn, a +5 armor bonus to AC. It is made of force, so it stops incorporeal touches too.
price: 25000
weight: 1
modifiers:
  - { stat: ac, value: 5, type: armor, force: true }
madeAs: wondrous
makerLevel: 10
makerSpells: [mage-armor]
