name: Shambling Mound
type: npc
slug: shambling-mound
icon: shambling-mound
description: A heap of rotting weeds that is in fact a thinking, meat-eating plant. Lightning only feeds it. Its reach is 10 ft.
printed:
  cr: 6
  size: large
  creatureType: plant
  alignment: n
  hitDice: [{ count: 8, die: 8 }]
  hp: 60
  initiative: 0
  speed: { land: 20, swim: 20 }
  space: 10
  ac: { total: 20, touch: 9, flatFooted: 20, parts: [{ value: 11, source: natural }] }
  bab: 6
  grapple: 15
  attack: [{ name: slam, bonus: [11], dice: 2d6, flat: 5 }]
  fullAttack: [[{ name: slam, count: 2, bonus: [11], dice: 2d6, flat: 5 }]]
  saves: { fort: 9, ref: 2, will: 4 }
  abilities: { str: 21, dex: 10, con: 17, int: 7, wis: 10, cha: 9 }
  skills: { hide: 3, listen: 8, move-silently: 8 }
  feats: [Iron Will, Power Attack, Weapon Focus (slam)]
  modifiers:
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.electricity }
    - { stat: sense.lowLight }
    - { stat: resist.fire, value: 10 }
items:
  - { slug: improved-grab, note: When both slams hit; it can then constrict. }
  - slug: constrict
    note: 2d6+7 damage.
    actions:
      - intent: harm
        time: free
        effects: [{ kind: damage, amount: 2d6 + @str * 3 / 2, type: bludgeoning }]
  - name: Fed by Lightning
    type: feat
    slug: fed-by-lightning
    icon: lightning-tree
    kind: special
    description: Each electrical attack gives it 1d4 Constitution instead of damage. The points fade at one an hour.
    actions:
      - time: free
        range: personal
        duration: { kind: timed, dismissible: true }
        partial: true
        intent: help
        effects: [{ kind: lasting, modifiers: [{ stat: con, value: 1d4 }] }]
  - name: Camouflage
    type: feat
    slug: camouflage
    icon: hidden
    kind: special
    description: It has a further +8 on Hide checks in swamp or forest.
    modifiers: [{ stat: skill.hide, value: 8, type: racial, note: in swamp or forest }]
