name: Wall of Iron
type: spell
slug: wall-of-iron
icon: metal-plate
description: A lasting iron wall appears in clear space, an inch thick per four caster levels, or half as thick and
  twice as large. Each 5-foot square has hardness 10, 30 hit points per inch, and a break DC of 25 + 2 per inch. Left
  unattached, it topples either way at random, or as pushed with a DC 40 Strength check. Large or smaller creatures
  beneath take 10d6 damage unless they have room to flee and make a Reflex save.
school: conjuration
subschool: creation
levels: { sorcerer: 6, wizard: 6 }
components: [V, S, M]
materialCost: 50
aim: A flat, upright wall of up to one 5-ft square per level
actions:
  - name: Fixed wall
    range: medium
  - name: Toppling wall
    range: medium
    intent: harm
    targets: 99
    only: ["!vs:huge", "!vs:gargantuan", "!vs:colossal"]
    save: { type: ref, result: negates }
    partial: true
    effects: [{ kind: damage, amount: 10d6 }]
