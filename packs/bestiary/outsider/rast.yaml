name: Rast
type: npc
slug: rast
icon: alien-bug
description: A floating, bloated head ringed with dangling claws, from the Plane of Fire. It freezes prey with a stare
  and drinks it dry. It flies with good maneuverability.
printed:
  cr: 5
  size: medium
  creatureType: outsider
  subtypes: [extraplanar, fire]
  alignment: n
  hitDice: [{ count: 4, die: 8 }]
  hp: 25
  initiative: 5
  speed: { land: 5, fly: 60 }
  space: 5
  ac: { total: 15, touch: 11, flatFooted: 14, parts: [{ value: 4, source: natural }] }
  bab: 4
  grapple: 6
  attack: [{ name: claw, bonus: [6], dice: 1d4, flat: 2 }, { name: bite, bonus: [6], dice: 1d8, flat: 3 }]
  fullAttack:
    - [{ name: claw, count: 4, bonus: [6], dice: 1d4, flat: 2 }]
    - [{ name: bite, bonus: [6], dice: 1d8, flat: 3 }]
  saves: { fort: 5, ref: 5, will: 5 }
  abilities: { str: 14, dex: 12, con: 13, int: 3, wis: 13, cha: 12 }
  skills: { hide: 8, listen: 8, move-silently: 8, spot: 8 }
  feats: [Improved Initiative, Toughness]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: immune.fire }, { stat: vulnerable.cold }]
items:
  - name: Paralyzing Gaze
    type: feat
    slug: paralyzing-gaze
    icon: gaze
    kind: special
    description: Whoever meets its eyes within 30 ft is paralyzed for 1d6 rounds (Fortitude DC 13 negates).
    actions:
      - area: { shape: burst, size: 30, centred: true }
        intent: harm
        traits: [gaze, paralysis]
        save: { type: fort, result: negates, dc: 12 + @cha }
        effects: [{ kind: lasting, conditions: [paralyzed], length: 1d6, unit: round }]
        time: free
  - { slug: improved-grab, note: With its bite. }
  - slug: blood-drain
    note: 1 Constitution damage a round.
    actions: [{ intent: harm, only: [vs:living], effects: [{ kind: ability, ability: con, amount: 1 }], time: free }]
  - name: Flight
    type: feat
    slug: flight
    icon: feathered-wing
    kind: special
    description:
      Its flight is supernatural, and stops or starts as a free action. Deprived of it, it falls and has only one
      action a round.
