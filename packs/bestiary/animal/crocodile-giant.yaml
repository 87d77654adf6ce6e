name: Crocodile, Giant
type: npc
slug: crocodile-giant
icon: croc-jaws
description: A saltwater crocodile more than twenty feet long. Its reach is 10 ft.
printed:
  cr: 4
  size: huge
  creatureType: animal
  alignment: n
  hitDice: [{ count: 7, die: 8 }]
  hp: 59
  initiative: 1
  speed: { land: 20, swim: 30 }
  space: 15
  ac: { total: 16, touch: 9, flatFooted: 15, parts: [{ value: 7, source: natural }] }
  bab: 5
  grapple: 21
  attack:
    - { name: bite, bonus: [11], dice: 2d8, flat: 12 }
    - { name: tail slap, bonus: [11], dice: 1d12, flat: 12 }
  fullAttack:
    - [{ name: bite, bonus: [11], dice: 2d8, flat: 12 }]
    - [{ name: tail slap, bonus: [11], dice: 1d12, flat: 12 }]
  saves: { fort: 9, ref: 6, will: 3 }
  abilities: { str: 27, dex: 12, con: 19, int: 1, wis: 12, cha: 2 }
  skills: { hide: 1, listen: 5, spot: 5, swim: 16 }
  feats: [Alertness, Endurance, Skill Focus (Hide)]
  modifiers: [{ stat: sense.lowLight }]
items:
  - { slug: improved-grab, note: With its bite; it then drags its catch under to pin it. }
  - { slug: hold-breath, note: It lasts 4 rounds per point of Constitution. }
  - name: Camouflage
    type: feat
    slug: camouflage
    icon: hidden
    kind: special
    description: It has +4 on Hide checks in water, and +10 more when it lies all but submerged.
    modifiers:
      - { stat: skill.hide, value: 4, type: racial, note: in water }
      - { stat: skill.hide, value: 10, note: all but submerged }
