name: Treant
type: npc
slug: treant
icon: tree-face
description: A walking, speaking tree thirty feet tall, slow to anger and ruinous to those who harm its forest. Its reach is 15 ft.
printed:
  cr: 8
  size: huge
  creatureType: plant
  alignment: ng
  languages: Common, Sylvan, Treant
  hitDice: [{ count: 7, die: 8 }]
  hp: 66
  initiative: -1
  speed: { land: 30 }
  space: 15
  ac: { total: 20, touch: 7, flatFooted: 20, parts: [{ value: 13, source: natural }] }
  bab: 5
  grapple: 22
  attack: [{ name: slam, bonus: [12], dice: 2d6, flat: 9 }]
  fullAttack: [[{ name: slam, count: 2, bonus: [12], dice: 2d6, flat: 9 }]]
  saves: { fort: 10, ref: 1, will: 7 }
  abilities: { str: 29, dex: 8, con: 21, int: 12, wis: 16, cha: 12 }
  skills:
    diplomacy: 3
    hide: -9
    intimidate: 6
    knowledge-nature: 6
    listen: 8
    sense-motive: 8
    spot: 8
    survival: 8
  feats: [Improved Sunder, Iron Will, Power Attack]
  modifiers: [{ stat: dr.slashing, value: 10 }, { stat: sense.lowLight }, { stat: vulnerable.fire }]
items:
  - name: Animate Trees
    type: feat
    slug: animate-trees
    icon: tree-roots
    kind: special
    description:
      At will it wakes up to two trees within 180 ft. Each takes a full round to uproot, then fights as a treant
      with a speed of 10 ft, until its waker is out of range or out of action. Otherwise this is [liveoak](slug:liveoak)
      at caster level 12.
    actions: [{ range: feet, feet: 180 }]
  - name: Double Damage against Objects
    type: feat
    slug: double-damage-against-objects
    icon: broken-wall
    kind: special
    description: Its full attack deals double damage to objects and buildings.
  - slug: trampling
    note: 2d6+13 damage; DC 22.
    actions:
      - intent: harm
        time: full-round
        targets: 12
        save: { type: ref, result: half, dc: 13 + @str }
        effects: [{ kind: damage, amount: 2d6 + @str * 3 / 2, type: bludgeoning }]
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small|vs:medium|vs:large]
  - name: Camouflage
    type: feat
    slug: camouflage
    icon: hidden
    kind: special
    description: It has a further +16 on Hide checks in forest.
    modifiers: [{ stat: skill.hide, value: 16, type: racial, note: in forest }]
