name: Gargoyle
type: npc
slug: gargoyle
icon: gargoyle
description: A cruel, winged thing of living stone, which perches as a statue until prey comes near. It flies with
  average maneuverability.
printed:
  cr: 4
  size: medium
  creatureType: monstrous-humanoid
  subtypes: [earth]
  alignment: ce
  languages: Common, Terran
  hitDice: [{ count: 4, die: 8 }]
  hp: 37
  initiative: 2
  speed: { land: 40, fly: 60 }
  space: 5
  ac: { total: 16, touch: 12, flatFooted: 14, parts: [{ value: 4, source: natural }] }
  bab: 4
  grapple: 6
  attack: [{ name: claw, bonus: [6], dice: 1d4, flat: 2 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [6], dice: 1d4, flat: 2 }
      - { name: bite, bonus: [4], dice: 1d6, flat: 1 }
      - { name: gore, bonus: [4], dice: 1d6, flat: 1 }
  saves: { fort: 5, ref: 6, will: 4 }
  abilities: { str: 15, dex: 14, con: 18, int: 6, wis: 11, cha: 7 }
  skills: { hide: 7, listen: 4, spot: 4 }
  feats: [Multiattack, Toughness]
  modifiers: [{ stat: dr.magic, value: 10 }, { stat: sense.darkvision, value: 60 }]
items:
  - name: Magic Strike
    type: feat
    slug: magic-strike
    icon: sparkles
    kind: special
    description: Its natural weapons count as magic against damage reduction.
    modifiers: [{ stat: strikes.magic, when: [natural] }]
  - name: Freeze
    type: feat
    slug: freeze
    icon: sparkles
    kind: special
    description: While it keeps still, telling it from a statue takes a DC 20 Spot check.
  - name: Camouflage
    type: feat
    slug: camouflage
    icon: hidden
    kind: special
    description: It has a further +8 bonus on Hide checks against stone.
    modifiers: [{ stat: skill.hide, value: 8, type: racial, note: against stone }]
