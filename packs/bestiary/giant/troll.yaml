name: Troll
type: npc
slug: troll
icon: troll
description: A gangling, rubbery green giant whose wounds close as you watch. It hurls itself at the nearest foe and
  fears nothing. Its reach is 10 ft.
printed:
  cr: 5
  size: large
  creatureType: giant
  alignment: ce
  languages: Giant
  hitDice: [{ count: 6, die: 8 }]
  hp: 63
  initiative: 2
  speed: { land: 30 }
  space: 10
  ac: { total: 16, touch: 11, flatFooted: 14, parts: [{ value: 5, source: natural }] }
  bab: 4
  grapple: 14
  attack: [{ name: claw, bonus: [9], dice: 1d6, flat: 6 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [9], dice: 1d6, flat: 6 }
      - { name: bite, bonus: [4], dice: 1d6, flat: 3 }
  saves: { fort: 11, ref: 4, will: 3 }
  abilities: { str: 23, dex: 14, con: 23, int: 6, wis: 9, cha: 6 }
  skills: { listen: 5, spot: 6 }
  feats: [Alertness, Iron Will, Track]
  modifiers: [{ stat: sense.darkvision, value: 90 }, { stat: sense.lowLight }, { stat: sense.scent }]
items:
  - slug: rend
    note: 2d6+9 damage.
    actions:
      - { intent: harm, time: free, effects: [{ kind: damage, amount: 2d6 + @str * 3 / 2, type: slashing }] }
  - slug: regeneration
    note: "5 a round. Lethal to it: fire or acid. Lost parts regrow in 3d6 minutes, or rejoin at once if held in place."
    modifiers: [{ stat: regeneration.fire|acid, value: 5 }]
  - scent
