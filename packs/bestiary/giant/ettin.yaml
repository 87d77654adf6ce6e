name: Ettin
type: npc
slug: ettin
icon: ogre
description: A grimy, two-headed giant that hunts by night. It starts with an ambush and does not stop while a foe
  lives. Its reach is 10 ft.
printed:
  cr: 6
  size: large
  creatureType: giant
  alignment: ce
  languages: A pidgin of Giant, Goblin and Orc
  hitDice: [{ count: 10, die: 8 }]
  hp: 65
  initiative: 3
  speed: { land: 30, base: 40 }
  space: 10
  ac: { total: 18, touch: 8, flatFooted: 18, parts: [{ value: 7, source: natural }, { value: 3, source: hide }] }
  bab: 7
  grapple: 17
  attack:
    - { name: morningstar, bonus: [12], dice: 2d6, flat: 6 }
    - { name: javelin, bonus: [5], ranged: true, dice: 1d8, flat: 6 }
  fullAttack:
    - [{ name: morningstar, count: 2, bonus: [12, 7], dice: 2d6, flat: 6 }]
    - [{ name: javelin, count: 2, bonus: [5], ranged: true, dice: 1d8, flat: 6 }]
  saves: { fort: 9, ref: 2, will: 5 }
  abilities: { str: 23, dex: 8, con: 15, int: 6, wis: 10, cha: 11 }
  skills: { listen: 10, search: 1, spot: 10 }
  feats: [Alertness, Improved Initiative, Iron Will, Power Attack]
  modifiers: [{ stat: sense.lowLight }]
items:
  - name: Superior Two-Weapon Fighting
    type: feat
    slug: superior-two-weapon-fighting
    icon: sparkles
    kind: special
    description: Each head works one arm, so it fights with two weapons at no penalty to hit or damage.
