name: Ravid
type: npc
slug: ravid
icon: spark-spirit
description: A glowing, one-armed serpent of raw life force. It drifts about harmlessly while the furniture it has woken
  defends it. It flies with perfect maneuverability.
printed:
  cr: 5
  size: medium
  creatureType: outsider
  subtypes: [extraplanar]
  alignment: n
  hitDice: [{ count: 3, die: 8 }]
  hp: 16
  initiative: 4
  speed: { land: 20, fly: 60 }
  space: 5
  ac: { total: 25, touch: 10, flatFooted: 25, parts: [{ value: 15, source: natural }] }
  bab: 3
  grapple: 4
  attack:
    - { name: tail slap, bonus: [4], dice: 1d6, flat: 1, plus: [positive energy] }
    - { name: tail touch, bonus: [4], touch: true, plus: [positive energy] }
  fullAttack:
    - - { name: tail slap, bonus: [4], dice: 1d6, flat: 1, plus: [positive energy] }
      - { name: claw, bonus: [2], dice: 1d4, plus: [positive energy] }
    - - { name: tail touch, bonus: [4], touch: true, plus: [positive energy] }
      - { name: claw touch, bonus: [2], touch: true, plus: [positive energy] }
  saves: { fort: 4, ref: 3, will: 4 }
  abilities: { str: 13, dex: 10, con: 13, int: 7, wis: 12, cha: 14 }
  skills: { escape-artist: 6, hide: 6, listen: 7, move-silently: 6, spot: 7, survival: 7, use-rope: 0 }
  feats: [Improved Initiative, Multiattack]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: immune.fire }]
items:
  - name: Positive Energy Lash
    type: feat
    slug: positive-energy-lash
    icon: sunbeams
    kind: special
    description: Its blows and touches deal 2d10 damage to the undead, even incorporeal ones. The living feel only a tingle.
    actions:
      - rides: hit
        when: [weapon:tail-slap|weapon:claw|weapon:tail-touch|weapon:claw-touch]
        only: [vs:undead]
        intent: harm
        effects: [{ kind: damage, amount: 2d10, type: positive }]
  - name: Animate Objects
    type: feat
    slug: animate-objects
    icon: magic-broom
    kind: special
    description:
      Each round a random object within 20 ft wakes and defends it, as by [animate objects](slug:animate-objects)
      at caster level 20.
  - name: Flight
    type: feat
    slug: flight
    icon: feathered-wing
    kind: special
    description:
      Its flight is supernatural, and stops or starts as a free action. Deprived of it, it falls and has only one
      action a round.
