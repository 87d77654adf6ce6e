name: Sea Cat
type: npc
slug: sea-cat
icon: sea-creature
description: A lion in front and a fish behind, which defends its waters to the death.
printed:
  cr: 4
  size: large
  creatureType: magical-beast
  alignment: n
  hitDice: [{ count: 6, die: 10 }]
  hp: 51
  initiative: 1
  speed: { land: 10, swim: 40 }
  space: 10
  ac: { total: 18, touch: 10, flatFooted: 17, parts: [{ value: 8, source: natural }] }
  bab: 6
  grapple: 14
  attack: [{ name: claw, bonus: [9], dice: 1d6, flat: 4 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [9], dice: 1d6, flat: 4 }
      - { name: bite, bonus: [4], dice: 1d8, flat: 2 }
  saves: { fort: 8, ref: 6, will: 5 }
  abilities: { str: 19, dex: 12, con: 17, int: 2, wis: 13, cha: 10 }
  skills: { listen: 8, spot: 7, swim: 12 }
  feats: [Alertness, Endurance, Iron Will]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.lowLight }, { stat: sense.scent }]
items:
  - slug: rend
    note: 2d6+6 damage.
    actions:
      - { intent: harm, time: free, effects: [{ kind: damage, amount: 2d6 + @str * 3 / 2, type: slashing }] }
  - { slug: hold-breath, note: It lasts 6 rounds per point of Constitution. }
  - scent
