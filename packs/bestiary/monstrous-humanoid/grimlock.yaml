name: Grimlock
type: npc
slug: grimlock
icon: caveman
description: A gray, eyeless cave dweller who finds foes by sound and smell and rushes them with a stone axe.
printed:
  cr: 1
  size: medium
  creatureType: monstrous-humanoid
  alignment: ne
  languages: Common, Grimlock
  hitDice: [{ count: 2, die: 8 }]
  hp: 11
  initiative: 1
  speed: { land: 30 }
  space: 5
  ac: { total: 15, touch: 11, flatFooted: 14, parts: [{ value: 4, source: natural }] }
  bab: 2
  grapple: 4
  attack: [{ name: battleaxe, bonus: [4], dice: 1d8, flat: 3, multiplier: 3 }]
  fullAttack: [[{ name: battleaxe, bonus: [4], dice: 1d8, flat: 3, multiplier: 3 }]]
  saves: { fort: 1, ref: 4, will: 2 }
  abilities: { str: 15, dex: 13, con: 13, int: 10, wis: 8, cha: 6 }
  skills: { climb: 4, hide: 3, listen: 5, spot: 3 }
  feats: [Alertness]
  bonusFeats: [Track]
  modifiers: [{ stat: sense.blindsight, value: 40 }, { stat: sense.scent }]
items:
  - name: Immunities
    type: feat
    slug: immunities
    icon: sight-disabled
    kind: special
    description:
      It has no sight, so gazes, illusions and other effects that must be seen do nothing to it. Without hearing
      or smell it has only Blind-Fight in place of blindsight; without both it is blind.
    modifiers:
      - { stat: immune.gaze }
      - { stat: immune.illusion }
      - { stat: immune.blinded }
      - { stat: immune.dazzled }
  - name: Camouflage
    type: feat
    slug: camouflage
    icon: hidden
    kind: special
    description: It has a +10 bonus on Hide checks in mountains or underground.
    modifiers: [{ stat: skill.hide, value: 10, type: racial, note: in mountains or underground }]
  - scent
  - blindsight
