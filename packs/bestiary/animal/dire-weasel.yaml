name: Dire Weasel
type: npc
slug: dire-weasel
icon: fangs
description: A sleek night hunter up to 10 feet long, which locks its jaws and drinks.
printed:
  cr: 2
  size: medium
  creatureType: animal
  alignment: n
  hitDice: [{ count: 3, die: 8 }]
  hp: 13
  initiative: 4
  speed: { land: 40 }
  space: 5
  ac: { total: 16, touch: 14, flatFooted: 12, parts: [{ value: 2, source: natural }] }
  bab: 2
  grapple: 4
  attack: [{ name: bite, bonus: [6], dice: 1d6, flat: 3 }]
  fullAttack: [[{ name: bite, bonus: [6], dice: 1d6, flat: 3 }]]
  saves: { fort: 3, ref: 7, will: 4 }
  abilities: { str: 14, dex: 19, con: 10, int: 2, wis: 12, cha: 11 }
  skills: { hide: 8, listen: 3, move-silently: 8, spot: 5 }
  feats: [Alertness, Stealthy]
  bonusFeats: [Weapon Finesse]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - { slug: attach, note: With its bite. Its AC is 12 while attached. }
  - slug: blood-drain
    note: 1d4 Constitution damage a round.
    actions: [{ intent: harm, only: [vs:living], effects: [{ kind: ability, ability: con, amount: 1d4 }], time: free }]
  - scent
