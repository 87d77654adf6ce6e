name: Zelekhut
type: npc
slug: zelekhut
icon: centaur
description: A clockwork centaur that runs down fugitives from justice. Its golden wings and crackling chains spring out
  as a free action. Its reach is 10 ft. It flies with average maneuverability.
printed:
  cr: 9
  size: large
  creatureType: construct
  subtypes: [extraplanar, lawful]
  alignment: ln
  languages: Abyssal, Celestial, Infernal, and that of its first quarry
  hitDice: [{ count: 8, die: 10 }]
  hp: 74
  initiative: 0
  speed: { land: 35, base: 50, fly: 40 }
  space: 10
  ac:
    total: 27
    touch: 9
    flatFooted: 27
    parts: [{ value: 10, source: natural }, { value: 8, source: plate barding }]
  bab: 6
  grapple: 15
  attack:
    - { name: spiked chain, bonus: [10], dice: 2d6, flat: 5, extra: [{ amount: 1d6, type: electricity }] }
  fullAttack:
    - - name: spiked chain
        count: 2
        bonus: [10]
        dice: 2d6
        flat: 5
        extra: [{ amount: 1d6, type: electricity }]
  saves: { fort: 4, ref: 2, will: 5 }
  abilities: { str: 21, dex: 11, con: null, int: 10, wis: 17, cha: 15 }
  skills: { diplomacy: 4, listen: 9, search: 9, sense-motive: 12, spot: 9, survival: 3 }
  feats: [Great Fortitude, Ride-By Attack, Spirited Charge]
  modifiers:
    - { stat: dr.chaotic, value: 10 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: fastHealing, value: 5 }
    - { stat: sense.lowLight }
    - { stat: sr, value: 20 }
  spellLike:
    - grants:
        - { spell: clairaudience-clairvoyance, casterLevel: 8 }
        - { spell: dimensional-anchor, casterLevel: 8 }
        - { spell: dispel-magic, casterLevel: 8 }
        - { spell: fear, casterLevel: 8, dc: 16 }
        - { spell: hold-person, casterLevel: 8, dc: 15 }
        - { spell: locate-creature, casterLevel: 8 }
        - { spell: true-seeing, casterLevel: 8 }
        - { spell: hold-monster, perDay: 3, casterLevel: 8, dc: 17 }
        - { spell: mark-of-justice, perDay: 3, casterLevel: 8 }
        - { spell: geas-lesser, perDay: 1, casterLevel: 8, dc: 16, usesPer: week }
items:
  - { slug: fast-healing, note: It does not mend damage from chaotic weapons. }
