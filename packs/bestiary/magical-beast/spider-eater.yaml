name: Spider Eater
type: npc
slug: spider-eater
icon: wasp-sting
description: A horse-sized hornet with bat wings. It stings once, then hovers out of reach while the venom works. It
  flies with good maneuverability.
printed:
  cr: 5
  size: large
  creatureType: magical-beast
  alignment: n
  hitDice: [{ count: 4, die: 10 }]
  hp: 42
  initiative: 1
  speed: { land: 30, fly: 60 }
  space: 10
  ac: { total: 14, touch: 10, flatFooted: 13, parts: [{ value: 4, source: natural }] }
  bab: 4
  grapple: 13
  attack: [{ name: sting, bonus: [8], dice: 1d8, flat: 5, plus: [poison] }]
  fullAttack:
    - - { name: sting, bonus: [8], dice: 1d8, flat: 5, plus: [poison] }
      - { name: bite, bonus: [3], dice: 1d8, flat: 2 }
  saves: { fort: 9, ref: 5, will: 2 }
  abilities: { str: 21, dex: 13, con: 21, int: 2, wis: 12, cha: 10 }
  skills: { listen: 10, spot: 11 }
  feats: [Alertness, Dodge]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.lowLight }, { stat: sense.scent }]
items:
  - name: Poison
    type: feat
    slug: poison
    icon: poison-bottle
    kind: special
    description: Its sting does nothing at first. A minute later the victim is paralyzed for 1d8+5 weeks (Fortitude DC 17 negates).
    actions:
      - rides: hit
        when: [weapon:sting]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 12 + @con }
        effects:
          - kind: lasting
            conditions: [paralyzed]
            length: 1d8 * 7 + 35
            unit: day
            on: fail
            later: { after: 1, unit: minute }
  - name: Implant
    type: feat
    slug: implant
    icon: egg-clutch
    kind: special
    description: A female lays eggs in a paralyzed Large or larger creature. About six weeks later the young eat their way out.
  - name: Freedom of Movement
    type: feat
    slug: freedom-of-movement
    icon: breaking-chain
    kind: special
    description: It has constant [freedom of movement](slug:freedom-of-movement) (caster level 12), which a rider does not share.
    modifiers:
      - { stat: immune.paralysis }
      - { stat: immune.entangled }
      - { stat: immune.grappling }
      - { stat: immune.pinned }
      - { stat: immune.binding }
      - { stat: immune.paralyzed }
  - scent
