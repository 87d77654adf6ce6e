name: Wolverine
type: npc
slug: wolverine
icon: wolverine-claws
description: A stocky northern hunter with a fury out of all proportion to its size.
printed:
  cr: 2
  size: medium
  creatureType: animal
  alignment: n
  hitDice: [{ count: 3, die: 8 }]
  hp: 28
  initiative: 2
  speed: { land: 30, climb: 10, burrow: 10 }
  space: 5
  ac: { total: 14, touch: 12, flatFooted: 12, parts: [{ value: 2, source: natural }] }
  bab: 2
  grapple: 4
  attack: [{ name: claw, bonus: [4], dice: 1d4, flat: 2 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [4], dice: 1d4, flat: 2 }
      - { name: bite, bonus: [-1], dice: 1d6, flat: 1 }
  saves: { fort: 7, ref: 5, will: 2 }
  abilities: { str: 14, dex: 15, con: 19, int: 2, wis: 12, cha: 10 }
  skills: { climb: 10, listen: 6, spot: 6 }
  feats: [Alertness, Toughness]
  bonusFeats: [Track]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - name: Rage
    type: feat
    slug: rage
    icon: enrage
    kind: special
    description: On its turn after being wounded, it gains +4 Strength and Constitution and −2 AC until it or its foe is dead.
    toggle: switch
    modifiers:
      - { stat: str, value: 4, when: [on] }
      - { stat: con, value: 4, when: [on] }
      - { stat: ac, value: -2, when: [on] }
  - scent
