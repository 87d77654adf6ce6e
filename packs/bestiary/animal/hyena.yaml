name: Hyena
type: npc
slug: hyena
icon: hyena-head
description: A cackling pack hunter; a few hold the prey's attention while the rest circle behind.
printed:
  cr: 1
  size: medium
  creatureType: animal
  alignment: n
  hitDice: [{ count: 2, die: 8 }]
  hp: 13
  initiative: 2
  speed: { land: 50 }
  space: 5
  ac: { total: 14, touch: 12, flatFooted: 12, parts: [{ value: 2, source: natural }] }
  bab: 1
  grapple: 3
  attack: [{ name: bite, bonus: [3], dice: 1d6, flat: 3 }]
  fullAttack: [[{ name: bite, bonus: [3], dice: 1d6, flat: 3 }]]
  saves: { fort: 5, ref: 5, will: 1 }
  abilities: { str: 14, dex: 15, con: 15, int: 2, wis: 13, cha: 6 }
  skills: { hide: 3, listen: 6, spot: 4 }
  feats: [Alertness]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - { slug: trip, note: With its bite; its check is at +2. }
  - name: Camouflage
    type: feat
    slug: camouflage
    icon: hidden
    kind: special
    description: It has a further +4 on Hide checks in tall grass or thick brush.
    modifiers: [{ stat: skill.hide, value: 4, type: racial, note: in tall grass or thick brush }]
  - scent
