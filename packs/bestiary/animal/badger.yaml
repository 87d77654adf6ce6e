name: Badger
type: npc
slug: badger
icon: badger
description: A low, sturdy digger that goes berserk when hurt.
printed:
  cr: 0.5
  size: small
  creatureType: animal
  alignment: n
  hitDice: [{ count: 1, die: 8 }]
  hp: 6
  initiative: 3
  speed: { land: 30, burrow: 10 }
  space: 5
  ac: { total: 15, touch: 14, flatFooted: 12, parts: [{ value: 1, source: natural }] }
  bab: 0
  grapple: -5
  attack: [{ name: claw, bonus: [4], dice: 1d2, flat: -1 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [4], dice: 1d2, flat: -1 }
      - { name: bite, bonus: [-1], dice: 1d3, flat: -1 }
  saves: { fort: 4, ref: 5, will: 1 }
  abilities: { str: 8, dex: 17, con: 15, int: 2, wis: 12, cha: 6 }
  skills: { escape-artist: 7, listen: 3, spot: 3 }
  feats: [Weapon Finesse]
  bonusFeats: [Track]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - name: Rage
    type: feat
    slug: rage
    icon: enrage
    kind: special
    description: On its turn after being wounded, it gains +4 Strength and Constitution and −2 AC until it or its foe is
      dead. It cannot choose to stop.
    toggle: switch
    modifiers:
      - { stat: str, value: 4, when: [on] }
      - { stat: con, value: 4, when: [on] }
      - { stat: ac, value: -2, when: [on] }
  - scent
