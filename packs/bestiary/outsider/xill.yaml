name: Xill
type: npc
slug: xill
icon: alien-stare
description: A red, four-armed raider that steps out of the Ethereal Plane to seize living hosts for its eggs.
printed:
  cr: 6
  size: medium
  creatureType: outsider
  subtypes: [extraplanar]
  alignment: le
  languages: Infernal
  hitDice: [{ count: 5, die: 8 }]
  hp: 32
  initiative: 7
  speed: { land: 40 }
  space: 5
  ac: { total: 20, touch: 13, flatFooted: 17, parts: [{ value: 7, source: natural }] }
  bab: 5
  grapple: 7
  attack:
    - { name: short sword, bonus: [7], dice: 1d6, flat: 2, threat: 19 }
    - { name: claw, bonus: [7], dice: 1d4, flat: 2 }
    - { name: longbow, bonus: [8], ranged: true, dice: 1d8, multiplier: 3 }
  fullAttack:
    - - { name: short sword, bonus: [5], dice: 1d6, flat: 2, threat: 19 }
      - { name: short sword, bonus: [5], dice: 1d6, flat: 1, threat: 19 }
      - { name: claw, count: 2, bonus: [5], dice: 1d4, flat: 1 }
    - - { name: claw, bonus: [5], dice: 1d4, flat: 2 }
      - { name: claw, count: 3, bonus: [5], dice: 1d4, flat: 1 }
    - [{ name: longbow, count: 2, bonus: [4], ranged: true, dice: 1d8, multiplier: 3 }]
  saves: { fort: 6, ref: 7, will: 5 }
  abilities: { str: 15, dex: 16, con: 15, int: 12, wis: 12, cha: 11 }
  skills:
    balance: 13
    climb: 10
    diplomacy: 2
    escape-artist: 11
    intimidate: 8
    listen: 9
    move-silently: 11
    sense-motive: 8
    spot: 9
    tumble: 11
    use-rope: 3
  feats: [Improved Initiative, Multiweapon Fighting]
  bonusFeats: [Multiattack]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sr, value: 21 }]
items:
  - slug: improved-grab
    note: With its claws, at +2 for each claw that hit. If it still holds on next round, it bites to paralyze.
  - name: Paralysis
    type: feat
    slug: paralysis
    icon: fangs
    kind: special
    description: Its bite, on a foe it holds, deals no damage but paralyzes for 1d4 hours (Fortitude DC 14 negates).
    actions:
      - time: free
        range: touch
        intent: harm
        traits: [paralysis]
        save: { type: fort, result: negates, dc: 12 + @con }
        effects: [{ kind: lasting, conditions: [paralyzed], length: 1d4, unit: hour }]
  - name: Implant
    type: feat
    slug: implant
    icon: egg-clutch
    kind: special
    description:
      With a standard action it lays eggs in a paralyzed creature, which the young devour about 90 days later.
      [Remove disease](slug:remove-disease) clears them, as does a DC 25 Heal check; each try at that deals 1d4 damage.
    actions:
      - range: touch
        only: [vs:paralyzed]
        duration: { kind: timed, length: 90, unit: day }
        partial: true
        intent: harm
        name: Lay eggs
      - name: Cut at the eggs
        time: free
        range: unlimited
        intent: harm
        effects: [{ kind: damage, amount: 1d4 }]
  - name: Planewalk
    type: feat
    slug: planewalk
    icon: portal
    kind: special
    description:
      It leaves the Ethereal Plane as a move action. Going back takes 2 motionless rounds, with a 20% miss chance
      in the first and 50% in the second. It can bring a willing or helpless creature.
    actions:
      - name: Fade away
        time: full-round
        range: personal
        intent: help
        partial: true
        effects:
          - kind: lasting
            modifiers: [{ stat: missChance, value: 20 }, { stat: immobile }]
            length: 1
            unit: round
      - name: Second round
        time: full-round
        range: personal
        intent: help
        partial: true
        effects:
          - kind: lasting
            modifiers: [{ stat: missChance, value: 50 }, { stat: immobile }]
            length: 1
            unit: round
