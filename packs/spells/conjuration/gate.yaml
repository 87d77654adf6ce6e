name: Gate
type: spell
slug: gate
icon: magic-portal
description: "**Travel:** a portal opens on the exact spot you choose on another plane, unless its ruler objects, and
  stays while you concentrate, up to 1 round per level. **Calling** costs 1,000 XP and pulls through a being or kind
  of being that you name; deities and unique beings may refuse and are never controlled. You control one creature of
  up to twice your caster level in Hit Dice, or several totalling your caster level. A task of up to 1 round per level
  is free, and longer service needs a fair payment, which you withhold at your peril. A calling takes the alignment
  and elemental descriptors of what it calls."
school: conjuration
subschool: creation
levels: { cleric: 9, sorcerer: 9, wizard: 9 }
components: [V, S, XP]
aim: A portal 5 to 20 ft across
actions:
  - name: Planar travel
    range: medium
    duration: { kind: concentration, length: "@cl", unit: round }
  - name: Call creatures
    range: medium
    traits: [calling]
    xpCost: 1000
