name: Girallon
type: npc
slug: girallon
icon: gorilla
description: A white, four-armed ape that bursts from hiding and carries off or dismembers one victim. Its reach is 10 ft.
printed:
  cr: 6
  size: large
  creatureType: magical-beast
  alignment: n
  hitDice: [{ count: 7, die: 10 }]
  hp: 58
  initiative: 3
  speed: { land: 40, climb: 40 }
  space: 10
  ac: { total: 16, touch: 12, flatFooted: 15, parts: [{ value: 4, source: natural }] }
  bab: 7
  grapple: 17
  attack: [{ name: claw, bonus: [12], dice: 1d4, flat: 6 }]
  fullAttack:
    - - { name: claw, count: 4, bonus: [12], dice: 1d4, flat: 6 }
      - { name: bite, bonus: [7], dice: 1d8, flat: 3 }
  saves: { fort: 7, ref: 8, will: 5 }
  abilities: { str: 22, dex: 17, con: 14, int: 2, wis: 12, cha: 7 }
  skills: { climb: 14, move-silently: 8, spot: 6 }
  feats: [Iron Will, Toughness, Toughness]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.lowLight }, { stat: sense.scent }]
items:
  - slug: rend
    note: 2d4+9 damage. Any two claws will do.
    actions:
      - { intent: harm, time: free, effects: [{ kind: damage, amount: 2d4 + @str * 3 / 2, type: slashing }] }
  - scent
