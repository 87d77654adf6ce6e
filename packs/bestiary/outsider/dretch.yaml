name: Dretch
type: npc
slug: dretch
icon: bully-minion
description: The squat, witless rabble of the Abyss. Dretches fight in mobs and run unless something worse stands behind them.
printed:
  cr: 2
  size: small
  creatureType: outsider
  subtypes: [chaotic, extraplanar, evil, demon]
  alignment: ce
  languages: Abyssal (by telepathy only)
  hitDice: [{ count: 2, die: 8 }]
  hp: 13
  initiative: 0
  speed: { land: 20 }
  space: 5
  ac: { total: 16, touch: 11, flatFooted: 16, parts: [{ value: 5, source: natural }] }
  bab: 2
  grapple: -1
  attack: [{ name: claw, bonus: [4], dice: 1d6, flat: 1 }]
  fullAttack:
    - [{ name: claw, count: 2, bonus: [4], dice: 1d6, flat: 1 }, { name: bite, bonus: [2], dice: 1d4 }]
  saves: { fort: 5, ref: 3, will: 3 }
  abilities: { str: 12, dex: 10, con: 14, int: 5, wis: 11, cha: 11 }
  skills: { hide: 9, listen: 5, move-silently: 5, spot: 5, search: 2, survival: 0 }
  feats: [Multiattack]
  modifiers:
    - { stat: dr.cold-iron|good, value: 5 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.electricity }
    - { stat: immune.poison }
    - { stat: resist.acid, value: 10 }
    - { stat: resist.cold, value: 10 }
    - { stat: resist.fire, value: 10 }
  spellLike:
    - grants:
        - { spell: scare, perDay: 1, casterLevel: 2, dc: 12 }
        - { spell: stinking-cloud, perDay: 1, casterLevel: 2, dc: 13 }
items:
  - { slug: telepathy, note: "Range 100 feet, and only with those who know Abyssal." }
  - slug: summon
    name: Summon Demon
    note: One dretch (35%).
    actions: [{ cost: { by: uses }, traits: [summoning] }]
    uses: 1
