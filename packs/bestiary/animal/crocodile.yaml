name: Crocodile
type: npc
slug: crocodile
icon: croc-jaws
description: A twelve-foot ambusher that floats like a log at the water's edge.
printed:
  cr: 2
  size: medium
  creatureType: animal
  alignment: n
  hitDice: [{ count: 3, die: 8 }]
  hp: 22
  initiative: 1
  speed: { land: 20, swim: 30 }
  space: 5
  ac: { total: 15, touch: 11, flatFooted: 14, parts: [{ value: 4, source: natural }] }
  bab: 2
  grapple: 6
  attack:
    - { name: bite, bonus: [6], dice: 1d8, flat: 6 }
    - { name: tail slap, bonus: [6], dice: 1d12, flat: 6 }
  fullAttack:
    - [{ name: bite, bonus: [6], dice: 1d8, flat: 6 }]
    - [{ name: tail slap, bonus: [6], dice: 1d12, flat: 6 }]
  saves: { fort: 6, ref: 4, will: 2 }
  abilities: { str: 19, dex: 12, con: 17, int: 1, wis: 12, cha: 2 }
  skills: { hide: 7, listen: 4, spot: 4, swim: 12 }
  feats: [Alertness, Skill Focus (Hide)]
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
