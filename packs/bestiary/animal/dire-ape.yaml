name: Dire Ape
type: npc
slug: dire-ape
icon: gorilla
description: A nine-foot ape with claws and fangs, which attacks anything that enters its range. Its reach is 10 ft.
printed:
  cr: 3
  size: large
  creatureType: animal
  alignment: n
  hitDice: [{ count: 5, die: 8 }]
  hp: 35
  initiative: 2
  speed: { land: 30, climb: 15 }
  space: 10
  ac: { total: 15, touch: 11, flatFooted: 13, parts: [{ value: 4, source: natural }] }
  bab: 3
  grapple: 13
  attack: [{ name: claw, bonus: [8], dice: 1d6, flat: 6 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [8], dice: 1d6, flat: 6 }
      - { name: bite, bonus: [3], dice: 1d8, flat: 3 }
  saves: { fort: 6, ref: 6, will: 5 }
  abilities: { str: 22, dex: 15, con: 14, int: 2, wis: 12, cha: 7 }
  skills: { climb: 14, listen: 5, move-silently: 4, spot: 6 }
  feats: [Alertness, Toughness]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - slug: rend
    note: 2d6+9 damage.
    actions:
      - { intent: harm, time: free, effects: [{ kind: damage, amount: 2d6 + @str * 3 / 2, type: slashing }] }
  - scent
