name: Bracers of Armor +6
type: gear
slug: bracers-of-armor-6
icon: bracers
description: While both are worn, a +6 armor bonus to AC. It is made of force, so it stops incorporeal touches too.
price: 36000
weight: 1
modifiers:
  - { stat: ac, value: 6, type: armor, force: true }
madeAs: wondrous
makerLevel: 12
makerSpells: [mage-armor]
