name: Gnome, 1st-Level Warrior
type: npc
slug: gnome-1st-level-warrior
icon: bad-gnome
description: A small hill-dweller who would rather trick and trap an enemy than trade blows.
printed:
  cr: 0.5
  size: small
  creatureType: humanoid
  subtypes: [gnome]
  alignment: ng
  languages: Common, Gnome
  hitDice: [{ count: 1, die: 8 }]
  classes: { warrior: 1 }
  hp: 6
  initiative: 0
  speed: { land: 20 }
  space: 5
  ac:
    total: 16
    touch: 11
    flatFooted: 16
    parts: [{ value: 4, source: chain shirt }, { value: 1, source: light shield }]
  bab: 1
  grapple: -3
  attack:
    - { name: longsword, bonus: [2], dice: 1d6, threat: 19 }
    - { name: light crossbow, bonus: [3], ranged: true, dice: 1d6, threat: 19 }
  fullAttack:
    - [{ name: longsword, bonus: [2], dice: 1d6, threat: 19 }]
    - [{ name: light crossbow, bonus: [3], ranged: true, dice: 1d6, threat: 19 }]
  saves: { fort: 4, ref: 0, will: -1 }
  abilities: { str: 11, dex: 11, con: 14, int: 10, wis: 9, cha: 8 }
  skills: { hide: 3, listen: 1, spot: 1 }
  feats: [Weapon Focus (light crossbow)]
  spellLike:
    - grants:
        - { spell: speak-with-animals, perDay: 1, casterLevel: 1, note: burrowing mammals only; 1 minute }
items:
  - name: Gnome Traits
    type: feat
    slug: gnome-traits
    icon: sparkles
    kind: special
    description: It has +2 on saves against illusions, +1 to the DC of its own, +1 to hit kobolds and goblinoids, and +4
      dodge AC against giants.
    modifiers:
      - { stat: attack, value: 1, type: racial, when: [vs:kobold|vs:goblinoid] }
      - { stat: dc, value: 1, when: [effect:illusion] }
      - { stat: sense.lowLight }
      - { stat: ac, value: 4, type: dodge, when: [vs:giant] }
      - { stat: save, value: 2, type: racial, when: [effect:illusion] }
