name: Bracers of Armor +4
type: gear
slug: bracers-of-armor-4
icon: bracers
description: While both are worn, a +4 armor bonus to AC. It is made of force, so it stops incorporeal touches too.
price: 16000
weight: 1
modifiers:
  - { stat: ac, value: 4, type: armor, force: true }
madeAs: wondrous
makerLevel: 8
makerSpells: [mage-armor]
