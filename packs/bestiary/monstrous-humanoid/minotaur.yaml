name: Minotaur
type: npc
slug: minotaur
icon: minotaur
description: A bull-headed brute over seven feet tall. It charges with its horns, then lays about with a greataxe. Its
  reach is 10 ft.
printed:
  cr: 4
  size: large
  creatureType: monstrous-humanoid
  alignment: ce
  languages: Giant
  hitDice: [{ count: 6, die: 8 }]
  hp: 39
  initiative: 0
  speed: { land: 30 }
  space: 10
  ac: { total: 14, touch: 9, flatFooted: 14, parts: [{ value: 5, source: natural }] }
  bab: 6
  grapple: 14
  attack:
    - { name: greataxe, bonus: [9], dice: 3d6, flat: 6, multiplier: 3 }
    - { name: gore, bonus: [9], dice: 1d8, flat: 4 }
  fullAttack:
    - - { name: greataxe, bonus: [9, 4], dice: 3d6, flat: 6, multiplier: 3 }
      - { name: gore, bonus: [4], dice: 1d8, flat: 2 }
  saves: { fort: 6, ref: 5, will: 5 }
  abilities: { str: 19, dex: 10, con: 15, int: 7, wis: 10, cha: 8 }
  skills: { intimidate: 2, listen: 7, search: 2, spot: 7 }
  feats: [Great Fortitude, Power Attack, Track]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.scent }]
items:
  - slug: powerful-charge
    note: 4d6+6 damage. A single gore at +9, or +11 with the charge.
    actions:
      - intent: harm
        time: full-round
        attack: melee
        attackBonus: "@bab + @str + 1"
        effects: [{ kind: damage, amount: 4d6 + @str * 3 / 2, type: piercing }]
  - name: Natural Cunning
    type: feat
    slug: natural-cunning
    icon: maze
    kind: special
    description: It is never flat-footed or lost, can follow tracks, and is immune to [maze](slug:maze).
    modifiers:
      - { stat: immune.flat-footed }
      - { stat: immune.teleportation, when: [power:maze] }
  - scent
