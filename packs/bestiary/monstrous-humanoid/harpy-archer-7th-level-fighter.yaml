name: Harpy Archer, 7th-Level Fighter
type: npc
slug: harpy-archer-7th-level-fighter
icon: harpy
description: A harpy turned mercenary and highway robber, deadly with a frost longbow. It flies with average maneuverability.
printed:
  cr: 11
  size: medium
  creatureType: monstrous-humanoid
  alignment: ce
  hitDice: [{ count: 7, die: 8 }, { count: 7, die: 10 }]
  classes: { fighter: 7 }
  hp: 103
  initiative: 9
  speed: { land: 20, fly: 80 }
  space: 5
  ac:
    total: 23
    touch: 16
    flatFooted: 18
    parts:
      - { value: 1, source: natural }
      - { value: 6, source: +3 studded leather }
      - { value: 1, source: ring of protection +1 }
  bab: 14
  grapple: 15
  attack:
    - name: +1 frost composite longbow (+1 str bonus)
      bonus: [22]
      ranged: true
      dice: 1d8
      flat: 4
      threat: 19
      multiplier: 3
      extra: [{ amount: 1d6, type: cold }]
    - { name: claw, bonus: [15], dice: 1d3, flat: 1 }
  fullAttack:
    - - name: +1 frost composite longbow (+1 str bonus)
        bonus: [22, 17, 12]
        ranged: true
        dice: 1d8
        flat: 4
        threat: 19
        multiplier: 3
        extra: [{ amount: 1d6, type: cold }]
    - [{ name: claw, count: 2, bonus: [15], dice: 1d3, flat: 1 }]
  saves: { fort: 11, ref: 14, will: 11 }
  abilities: { str: 12, dex: 20, con: 14, int: 6, wis: 11, cha: 19 }
  skills: { bluff: 11, intimidate: 5, listen: 7, perform-oratory: 10, spot: 5 }
  feats:
    - Alertness
    - Improved Critical (composite longbow)
    - Improved Initiative
    - Iron Will
    - Manyshot
    - Point Blank Shot
    - Rapid Shot
    - Weapon Focus (composite longbow)
    - Weapon Specialization (composite longbow)
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - name: Captivating Song
    type: feat
    slug: captivating-song
    icon: sound-waves
    kind: special
    description: Everyone but harpies within 300 feet is captivated while it sings and for 1 round after (Will DC 17
      negates; a success protects against this harpy for 24 hours). Victims walk straight to it and do nothing but
      defend themselves, and within 5 feet not even that. A dangerous path or a countersong allows another save.
    actions:
      - intent: harm
        area: { shape: burst, size: 300, centred: true }
        duration: { kind: concentration }
        partial: true
        save: { type: will, result: negates, dc: 13 + @cha }
        traits: [sonic, mind-affecting, charm]
        effects: [{ kind: lasting, modifiers: [{ stat: noActions }] }]
