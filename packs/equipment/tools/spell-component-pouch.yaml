name: Spell Component Pouch
type: gear
slug: spell-component-pouch
icon: pouch-with-beads
description: Holds every small material component and focus that has no listed price, but not a divine focus.
price: 5
weight: 2
