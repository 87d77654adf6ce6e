name: Bulette
type: npc
slug: bulette
icon: shark-fin
description: "The landshark: an armored burrower that surfaces under anything that moves. It eats everything except
  elves. Its reach is 10 ft."
printed:
  cr: 7
  size: huge
  creatureType: magical-beast
  alignment: n
  hitDice: [{ count: 9, die: 10 }]
  hp: 94
  initiative: 2
  speed: { land: 40, burrow: 10 }
  space: 15
  ac: { total: 22, touch: 10, flatFooted: 20, parts: [{ value: 12, source: natural }] }
  bab: 9
  grapple: 25
  attack: [{ name: bite, bonus: [16], dice: 2d8, flat: 8 }]
  fullAttack:
    - - { name: bite, bonus: [16], dice: 2d8, flat: 8 }
      - { name: claw, count: 2, bonus: [10], dice: 2d6, flat: 4 }
  saves: { fort: 11, ref: 8, will: 6 }
  abilities: { str: 27, dex: 15, con: 20, int: 2, wis: 13, cha: 6 }
  skills: { jump: 18, listen: 9, spot: 3 }
  feats: [Alertness, Iron Will, Track, Weapon Focus (bite)]
  modifiers:
    - { stat: sense.darkvision, value: 60 }
    - { stat: sense.lowLight }
    - { stat: sense.scent }
    - { stat: sense.tremorsense, value: 60 }
items:
  - name: Leap
    type: feat
    slug: leap
    icon: bestial-fangs
    kind: special
    description: It can jump on its foe and make four claw attacks at +15, in place of its usual claws and bite.
    actions:
      - intent: harm
        time: full-round
        range: touch
        attack: melee
        attackBonus: "@bab + @str - 2"
        shots: 4
        targets: 4
        effects: [{ kind: damage, amount: 2d6+4, type: slashing }]
  - scent
  - tremorsense
