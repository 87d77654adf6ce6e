name: Gibbering Mouther
type: npc
slug: gibbering-mouther
icon: gluttonous-smile
description: A puddle of flesh crowded with eyes and babbling mouths, thirsty for blood.
printed:
  cr: 5
  size: medium
  creatureType: aberration
  alignment: n
  languages: Common
  hitDice: [{ count: 4, die: 8 }]
  hp: 42
  initiative: 1
  speed: { land: 10, swim: 20 }
  space: 5
  ac: { total: 19, touch: 11, flatFooted: 18, parts: [{ value: 8, source: natural }] }
  bab: 3
  grapple: 3
  attack:
    - { name: bite, bonus: [4], dice: "1" }
    - { name: spittle, bonus: [4], ranged: true, touch: true, dice: 1d4, type: acid, plus: [blindness] }
  fullAttack:
    - - { name: bite, count: 6, bonus: [4], dice: "1" }
      - { name: spittle, bonus: [4], ranged: true, touch: true, dice: 1d4, type: acid, plus: [blindness] }
  saves: { fort: 7, ref: 4, will: 5 }
  abilities: { str: 10, dex: 13, con: 22, int: 4, wis: 13, cha: 13 }
  skills: { listen: 4, spot: 9, swim: 8 }
  feats: [Lightning Reflexes, Weapon Finesse]
  modifiers: [{ stat: dr.bludgeoning, value: 5 }, { stat: sense.darkvision, value: 60 }]
weapons: { spittle: { damageTypes: [acid] } }
items:
  - { slug: improved-grab, note: With a bite. }
  - name: Gibbering
    type: feat
    slug: gibbering
    icon: sound-waves
    kind: special
    description:
      As a free action it [confuses](slug:confusion) everyone but mouthers within 60 feet for 1d2 rounds (Will DC
      13 negates). A success protects against this mouther for 24 hours.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 60, centred: true }
        save: { type: will, result: negates, dc: 12 + @cha }
        traits: [sonic, mind-affecting, compulsion]
        effects: [{ kind: lasting, conditions: [confused], length: 1d2, unit: round }]
  - name: Spittle
    type: feat
    slug: spittle
    icon: bestial-fangs
    kind: special
    description: Once a round, as a free action, it spits up to 30 feet. A hit also blinds a creature with eyes for 1d4
      rounds (Fortitude DC 18 negates).
    actions:
      - intent: harm
        save: { type: fort, result: negates, dc: 12 + @con }
        rides: hit
        when: [weapon:spittle]
        effects: [{ kind: lasting, conditions: [blinded], length: 1d4, unit: round }]
  - slug: blood-drain
    note:
      1 Constitution damage a round. Each attached mouth does this, and deals its bite damage. A DC 12 Strength check
      tears one off, for 1 damage. A mouth can be sundered (2 hit points), but feeds for 1d4 rounds more.
    actions: [{ intent: harm, only: [vs:living], effects: [{ kind: ability, ability: con, amount: 1 }], time: free }]
  - name: Engulf
    type: feat
    slug: engulf
    icon: bestial-fangs
    kind: special
    description:
      It pulls down and covers a Medium or smaller foe held by three mouths (Reflex DC 14 negates). The victim
      cannot attack it, and next round it bites twelve times at +4.
    actions:
      - intent: harm
        range: touch
        partial: true
        save: { type: ref, result: negates, dc: 14 + @str }
        effects: [{ kind: lasting, conditions: [prone, grappling] }]
    modifiers:
      - { stat: attack, value: 4, when: [weapon:bite], note: against an engulfed foe }
  - name: Ground Manipulation
    type: feat
    slug: ground-manipulation
    icon: bestial-fangs
    kind: special
    description:
      "As a standard action it turns the adjacent ground to mire: earth in 1 round, stone in 2. Anyone else there
      must spend a move action or be stuck, as if pinned."
    actions:
      - intent: harm
        name: Mire
        feet: 5
        partial: true
        range: feet
        effects: [{ kind: lasting, conditions: [pinned] }]
  - name: Amorphous
    type: feat
    slug: amorphous
    icon: sparkles
    kind: special
    description: It cannot be flanked, and critical hits do nothing extra to it.
    modifiers: [{ stat: immune.critical }, { stat: immune.flanking }]
