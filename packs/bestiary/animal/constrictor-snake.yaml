name: Constrictor Snake
type: npc
slug: constrictor-snake
icon: snake
description: A thick-bodied snake that seizes prey and squeezes the breath out of it.
printed:
  cr: 2
  size: medium
  creatureType: animal
  alignment: n
  hitDice: [{ count: 3, die: 8 }]
  hp: 19
  initiative: 3
  speed: { land: 20, swim: 20, climb: 20 }
  space: 5
  ac: { total: 15, touch: 13, flatFooted: 12, parts: [{ value: 2, source: natural }] }
  bab: 2
  grapple: 5
  attack: [{ name: bite, bonus: [5], dice: 1d3, flat: 4 }]
  fullAttack: [[{ name: bite, bonus: [5], dice: 1d3, flat: 4 }]]
  saves: { fort: 4, ref: 6, will: 2 }
  abilities: { str: 17, dex: 17, con: 13, int: 1, wis: 12, cha: 2 }
  skills: { balance: 11, climb: 14, hide: 10, listen: 7, spot: 7, swim: 11 }
  feats: [Alertness, Toughness]
  modifiers: [{ stat: sense.scent }]
items:
  - { slug: improved-grab, note: With its bite; it can then constrict. }
  - slug: constrict
    note: 1d3+4 damage.
    actions:
      - intent: harm
        time: free
        effects: [{ kind: damage, amount: 1d3 + @str * 3 / 2, type: bludgeoning }]
  - scent
