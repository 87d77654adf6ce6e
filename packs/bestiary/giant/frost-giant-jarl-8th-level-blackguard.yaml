name: Frost Giant Jarl, 8th-Level Blackguard
type: npc
slug: frost-giant-jarl-8th-level-blackguard
icon: viking-head
description: A frost giant chieftain sworn to evil, in enchanted plate, with a freezing greataxe. Its reach is 10 ft.
printed:
  cr: 17
  size: large
  creatureType: giant
  subtypes: [cold]
  alignment: ce
  languages: Common, Giant
  hitDice: [{ count: 14, die: 8 }, { count: 8, die: 10 }]
  classes: { blackguard: 8 }
  hp: 231
  initiative: 5
  speed: { land: 30, base: 40 }
  space: 10
  ac:
    total: 29
    touch: 10
    flatFooted: 28
    parts: [{ value: 9, source: natural }, { value: 10, source: +2 full plate armor }]
  bab: 18
  grapple: 33
  attack:
    - name: +2 frost greataxe
      bonus: [30]
      dice: 3d6
      flat: 18
      multiplier: 3
      extra: [{ amount: 1d6, type: cold }]
    - { name: slam, bonus: [28], dice: 1d4, flat: 11 }
    - { name: rock, bonus: [18], ranged: true, dice: 2d6, flat: 11 }
  fullAttack:
    - - name: +2 frost greataxe
        bonus: [30, 25, 20, 15]
        dice: 3d6
        flat: 18
        multiplier: 3
        extra: [{ amount: 1d6, type: cold }]
    - [{ name: slam, count: 2, bonus: [28], dice: 1d4, flat: 11 }]
    - [{ name: rock, bonus: [18], ranged: true, dice: 2d6, flat: 11 }]
  saves: { fort: 25, ref: 13, will: 13 }
  abilities: { str: 32, dex: 12, con: 22, int: 10, wis: 12, cha: 18 }
  skills: { climb: 17, hide: 2, jump: 17, knowledge-religion: 2, ride: 11, spot: 5 }
  feats:
    - Cleave
    - Great Cleave
    - Improved Initiative
    - Improved Sunder
    - Iron Will
    - Lightning Reflexes
    - Power Attack
    - Quick Draw
  modifiers:
    - { stat: immune.cold }
    - { stat: sense.lowLight }
    - { stat: resist.fire, value: 10 }
    - { stat: vulnerable.fire }
  casts: [{ class: blackguard, level: 8, spells: [cause-fear, doom, magic-weapon, bulls-strength] }]
items:
  - { slug: rock-throwing, note: The range increment is 120 feet. }
  - slug: venom
    name: Bloodroot
    note: "DC 12: first nothing, then 1d4 Constitution damage and 1d3 Wisdom damage. He carries two doses."
    actions:
      - intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 12 }
        effects:
          - { kind: ability, ability: con, amount: 1d4, on: fail, later: { after: 1, unit: minute } }
          - { kind: ability, ability: wis, amount: 1d3, on: fail, later: { after: 1, unit: minute } }
  - rock-catching
