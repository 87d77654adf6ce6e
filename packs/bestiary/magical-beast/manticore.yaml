name: Manticore
type: npc
slug: manticore
icon: spiked-tail
description: A bat-winged lion with a manlike face and a tail full of spikes, which it looses from the air before
  landing to maul. It flies with clumsy maneuverability.
printed:
  cr: 5
  size: large
  creatureType: magical-beast
  alignment: le
  languages: Common
  hitDice: [{ count: 6, die: 10 }]
  hp: 57
  initiative: 2
  speed: { land: 30, fly: 50 }
  space: 10
  ac: { total: 17, touch: 11, flatFooted: 15, parts: [{ value: 6, source: natural }] }
  bab: 6
  grapple: 15
  attack:
    - { name: claw, bonus: [10], dice: 2d4, flat: 5 }
    - { name: spike, count: 6, bonus: [8], ranged: true, dice: 1d8, flat: 2, threat: 19 }
  fullAttack:
    - - { name: claw, count: 2, bonus: [10], dice: 2d4, flat: 5 }
      - { name: bite, bonus: [8], dice: 1d8, flat: 2 }
    - [{ name: spike, count: 6, bonus: [8], ranged: true, dice: 1d8, flat: 2, threat: 19 }]
  saves: { fort: 9, ref: 7, will: 3 }
  abilities: { str: 20, dex: 15, con: 19, int: 7, wis: 12, cha: 9 }
  skills: { listen: 5, spot: 9, survival: 1 }
  feats: [Flyby Attack, Multiattack, Weapon Focus (spikes)]
  bonusFeats: [Track]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.lowLight }, { stat: sense.scent }]
items:
  - name: Spikes
    type: feat
    slug: spikes
    icon: spikes
    kind: special
    description:
      As a standard action it flings six spikes up to 180 ft, with no range penalty, at targets within 30 ft of
      one another. Roll them with its spikes attack. It has four volleys a day.
    uses: 4
    actions: [{ name: Spend a volley, cost: { by: uses } }]
  - scent
