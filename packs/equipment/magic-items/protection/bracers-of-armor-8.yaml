name: Bracers of Armor +8
type: gear
slug: bracers-of-armor-8
icon: bracers
description: While both are worn, a +8 armor bonus to AC. It is made of force, so it stops incorporeal touches too.
price: 64000
weight: 1
modifiers:
  - { stat: ac, value: 8, type: armor, force: true }
madeAs: wondrous
makerLevel: 16
makerSpells: [mage-armor]
