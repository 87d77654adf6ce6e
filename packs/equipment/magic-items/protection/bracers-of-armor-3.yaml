name: Bracers of Armor +3
type: gear
slug: bracers-of-armor-3
icon: bracers
description: While both are worn, a +3 armor bonus to AC. It is made of force, so it stops incorporeal touches too.
price: 9000
weight: 1
modifiers:
  - { stat: ac, value: 3, type: armor, force: true }
madeAs: wondrous
makerLevel: 7
makerSpells: [mage-armor]
