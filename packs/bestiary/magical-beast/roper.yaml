name: Roper
type: npc
slug: roper
icon: ceiling-barnacle
description: A one-eyed predator that passes for a stalagmite, then reels in victims on strength-sapping strands. Its
  reach is 10 ft (50 ft with strand).
printed:
  cr: 12
  size: large
  creatureType: magical-beast
  alignment: ce
  languages: Terran, Undercommon
  hitDice: [{ count: 10, die: 10 }]
  hp: 85
  initiative: 5
  speed: { land: 10 }
  space: 10
  ac: { total: 24, touch: 10, flatFooted: 23, parts: [{ value: 14, source: natural }] }
  bab: 10
  grapple: 18
  attack:
    - { name: strand, bonus: [11], ranged: true, touch: true, plus: [drag] }
    - { name: bite, bonus: [13], dice: 2d6, flat: 6 }
  fullAttack:
    - - { name: strand, count: 6, bonus: [11], ranged: true, touch: true, plus: [drag] }
      - { name: bite, bonus: [13], dice: 2d6, flat: 6 }
  saves: { fort: 10, ref: 8, will: 8 }
  abilities: { str: 19, dex: 13, con: 17, int: 12, wis: 16, cha: 12 }
  skills: { climb: 12, hide: 10, listen: 13, spot: 13 }
  feats: [Alertness, Improved Initiative, Iron Will, Weapon Focus (strand)]
  modifiers:
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.electricity }
    - { stat: sense.lowLight }
    - { stat: resist.cold, value: 10 }
    - { stat: sr, value: 30 }
    - { stat: vulnerable.fire }
items:
  - name: Strands
    type: feat
    slug: strands
    icon: rope-coil
    kind: special
    description:
      It has up to six sticky strands, which reach 50 ft with no range penalty. Each has 10 hit points and can be
      sundered without provoking; the roper resists at −4 if the strand holds someone. It loses no hit points for one,
      and grows another on its turn as a free action.
  - name: Drag
    type: feat
    slug: drag
    icon: pull
    kind: special
    description:
      A strand that hits sticks, and pulls its victim 10 ft closer each round. Escape Artist DC 23 or Strength DC
      19 breaks free. From within 10 ft, it can pull a victim in and bite at +4 in the same round.
    modifiers:
      - { stat: attack, value: 4, when: [weapon:bite], note: against a foe just pulled in }
  - slug: ability-damage
    name: Weakness
    note: By strand. 2d8 Strength damage (Fortitude DC 18 negates).
    actions:
      - rides: hit
        when: [weapon:strand]
        intent: harm
        save: { type: fort, result: negates, dc: 15 + @con }
        effects: [{ kind: ability, ability: str, amount: 2d8 }]
  - name: Camouflage
    type: feat
    slug: camouflage
    icon: hidden
    kind: special
    description: It has +8 on Hide checks against stone or ice.
    modifiers:
      - { stat: skill.hide, value: 8, type: racial, note: against stone or ice }
