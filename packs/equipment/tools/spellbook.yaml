name: Spellbook
type: gear
slug: spellbook
icon: spell-book
description: A hundred blank pages. A spell fills one for each of its levels, and a cantrip fills one.
price: 15
weight: 3
