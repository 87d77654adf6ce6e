name: Dire Wolverine
type: npc
slug: dire-wolverine
icon: wolverine-claws
description: A one-ton wolverine that fears nothing and picks fights for no reason.
printed:
  cr: 4
  size: large
  creatureType: animal
  alignment: n
  hitDice: [{ count: 5, die: 8 }]
  hp: 45
  initiative: 3
  speed: { land: 30, climb: 10 }
  space: 10
  ac: { total: 16, touch: 12, flatFooted: 13, parts: [{ value: 4, source: natural }] }
  bab: 3
  grapple: 13
  attack: [{ name: claw, bonus: [8], dice: 1d6, flat: 6 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [8], dice: 1d6, flat: 6 }
      - { name: bite, bonus: [3], dice: 1d8, flat: 3 }
  saves: { fort: 8, ref: 7, will: 5 }
  abilities: { str: 22, dex: 17, con: 19, int: 2, wis: 12, cha: 10 }
  skills: { climb: 14, listen: 7, spot: 7 }
  feats: [Alertness, Toughness]
  bonusFeats: [Track]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - name: Rage
    type: feat
    slug: rage
    icon: enrage
    kind: special
    description:
      On its turn after being hurt it goes berserk until it or its foe is dead, with +4 Strength and Constitution
      and −2 AC. It cannot choose to stop.
    actions:
      - intent: help
        range: personal
        time: free
        effects:
          - kind: lasting
            modifiers: [{ stat: str, value: 4 }, { stat: con, value: 4 }, { stat: ac, value: -2 }]
  - scent
