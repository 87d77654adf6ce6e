name: Formian Taskmaster
type: npc
slug: formian-taskmaster
icon: ant
description: A mouthless formian that feeds on the minds it enslaves, and sends them to fight in its place.
printed:
  cr: 7
  size: medium
  creatureType: outsider
  subtypes: [lawful, extraplanar]
  alignment: ln
  hitDice: [{ count: 6, die: 8 }]
  hp: 39
  initiative: 7
  speed: { land: 40 }
  space: 5
  ac: { total: 19, touch: 13, flatFooted: 16, parts: [{ value: 6, source: natural }] }
  bab: 6
  grapple: 10
  attack: [{ name: sting, bonus: [10], dice: 2d4, flat: 4, plus: [poison] }]
  fullAttack:
    - - { name: sting, bonus: [10], dice: 2d4, flat: 4, plus: [poison] }
      - { name: claw, count: 2, bonus: [8], dice: 1d6, flat: 2 }
  saves: { fort: 7, ref: 8, will: 8 }
  abilities: { str: 18, dex: 16, con: 14, int: 11, wis: 16, cha: 19 }
  skills:
    climb: 13
    diplomacy: 6
    hide: 12
    intimidate: 13
    listen: 12
    search: 9
    spot: 12
    survival: 3
    move-silently: 12
    sense-motive: 12
  feats: [Dodge, Improved Initiative, Multiattack]
  modifiers:
    - { stat: immune.poison }
    - { stat: immune.petrification }
    - { stat: immune.cold }
    - { stat: resist.electricity, value: 10 }
    - { stat: resist.fire, value: 10 }
    - { stat: resist.sonic, value: 10 }
    - { stat: sr, value: 21 }
items:
  - slug: hive-mind
    note: It links all formians within 50 miles of their queen. What alerts one alerts them all, and none of a group is
      flat-footed or flanked unless every one is.
  - { slug: telepathy, note: Range 100 feet. }
  - slug: venom
    note: "By sting. DC 15: first 1d6 Strength damage, then 1d6 Strength damage."
    actions:
      - rides: hit
        when: [weapon:sting]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 13 + @con }
        effects:
          - { kind: ability, ability: str, amount: 1d6 }
          - { kind: ability, ability: str, amount: 1d6, on: fail, later: { after: 1, unit: minute } }
  - name: Dominate Monster
    type: feat
    slug: dominate-monster
    icon: sparkles
    kind: special
    description: It controls up to four creatures of Large size or less (Will DC 17 negates). A success protects against
      this taskmaster for 24 hours.
    grants: [{ spell: dominate-monster, casterLevel: 10, innate: true, dc: 17 }]
  - name: Dominated Creature
    type: feat
    slug: dominated-creature
    icon: sparkles
    kind: special
    description: One enslaved creature of CR 4, not a formian, is always with it.
