name: Constrictor Snake, Giant
type: npc
slug: constrictor-snake-giant
icon: snake-spiral
description: A constrictor big and hungry enough to hunt people. Its reach is 10 ft.
printed:
  cr: 5
  size: huge
  creatureType: animal
  alignment: n
  hitDice: [{ count: 11, die: 8 }]
  hp: 63
  initiative: 3
  speed: { land: 20, swim: 20, climb: 20 }
  space: 15
  ac: { total: 15, touch: 11, flatFooted: 12, parts: [{ value: 4, source: natural }] }
  bab: 8
  grapple: 23
  attack: [{ name: bite, bonus: [13], dice: 1d8, flat: 10 }]
  fullAttack: [[{ name: bite, bonus: [13], dice: 1d8, flat: 10 }]]
  saves: { fort: 8, ref: 10, will: 4 }
  abilities: { str: 25, dex: 17, con: 13, int: 1, wis: 12, cha: 2 }
  skills: { balance: 11, climb: 17, hide: 10, listen: 9, spot: 9, swim: 16 }
  feats: [Alertness, Endurance, Skill Focus (Hide), Toughness]
  modifiers: [{ stat: sense.scent }]
items:
  - { slug: improved-grab, note: With its bite; it can then constrict. }
  - slug: constrict
    note: 1d8+10 damage.
    actions:
      - intent: harm
        time: free
        effects: [{ kind: damage, amount: 1d8 + @str * 3 / 2, type: bludgeoning }]
  - scent
