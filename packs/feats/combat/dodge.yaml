name: Dodge
type: feat
slug: dodge
icon: dodging
description: "Mark one foe on your turn: you have a +1 dodge bonus to AC against its attacks."
fighterBonus: true
prerequisites: [{ needs: dex, min: 13 }]
toggle: foe
modifiers: [{ stat: ac, value: 1, type: dodge, when: [marked] }]
