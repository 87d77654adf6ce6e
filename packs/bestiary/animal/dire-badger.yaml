name: Dire Badger
type: npc
slug: dire-badger
icon: badger
description: A badger as long as a man is tall, which digs five-foot tunnels and tolerates no visitors.
printed:
  cr: 2
  size: medium
  creatureType: animal
  alignment: n
  hitDice: [{ count: 3, die: 8 }]
  hp: 28
  initiative: 3
  speed: { land: 30, burrow: 10 }
  space: 5
  ac: { total: 16, touch: 13, flatFooted: 13, parts: [{ value: 3, source: natural }] }
  bab: 2
  grapple: 4
  attack: [{ name: claw, bonus: [4], dice: 1d4, flat: 2 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [4], dice: 1d4, flat: 2 }
      - { name: bite, bonus: [-1], dice: 1d6, flat: 1 }
  saves: { fort: 7, ref: 6, will: 4 }
  abilities: { str: 14, dex: 17, con: 19, int: 2, wis: 12, cha: 10 }
  skills: { listen: 6, spot: 6 }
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
