name: Svirfneblin, 1st-Level Warrior
type: npc
slug: svirfneblin-1st-level-warrior
icon: bad-gnome
description: A wiry, stone-colored gnome of the deep earth, very hard to find and harder to hit.
printed:
  cr: 1
  size: small
  creatureType: humanoid
  subtypes: [gnome]
  alignment: n
  languages: Common, Gnome, Undercommon
  hitDice: [{ count: 1, die: 8 }]
  classes: { warrior: 1 }
  hp: 8
  initiative: 1
  speed: { land: 15, base: 20 }
  space: 5
  ac:
    total: 23
    touch: 16
    flatFooted: 18
    parts: [{ value: 4, source: dodge }, { value: 6, source: banded mail }, { value: 1, source: buckler }]
  bab: 1
  grapple: -3
  attack:
    - { name: heavy pick, bonus: [2], dice: 1d4, multiplier: 4 }
    - { name: light crossbow, bonus: [3], ranged: true, dice: 1d6, threat: 19 }
  fullAttack:
    - [{ name: heavy pick, bonus: [2], dice: 1d4, multiplier: 4 }]
    - [{ name: light crossbow, bonus: [3], ranged: true, dice: 1d6, threat: 19 }]
  saves: { fort: 5, ref: 3, will: 2 }
  abilities: { str: 11, dex: 13, con: 12, int: 10, wis: 11, cha: 4 }
  skills: { hide: 2, listen: 2, spot: 2 }
  feats: [Toughness]
  modifiers: [{ stat: sr, value: 12 }]
  spellLike:
    - grants:
        - { spell: blindness-deafness, perDay: 1, casterLevel: 1, dc: 13 }
        - { spell: blur, perDay: 1, casterLevel: 1 }
        - { spell: disguise-self, perDay: 1, casterLevel: 1 }
items:
  - name: Svirfneblin Traits
    type: feat
    slug: svirfneblin-traits
    icon: sparkles
    kind: special
    description: It has darkvision to 120 feet, a constant [nondetection](slug:nondetection), +1 to hit kobolds and
      goblinoids, +1 to the DC of its illusions, +2 to notice odd stonework and a further +2 on Hide underground. Its +4
      dodge AC and +2 on saves are in its totals.
    modifiers:
      - { stat: attack, value: 1, type: racial, when: [vs:kobold|vs:goblinoid] }
      - { stat: dc, value: 1, when: [effect:illusion] }
      - { stat: sense.lowLight }
      - { stat: skill.search, value: 2, type: racial, note: unusual stonework }
      - { stat: sense.darkvision, value: 120 }
      - { stat: skill.hide, value: 2, type: racial, note: underground }
