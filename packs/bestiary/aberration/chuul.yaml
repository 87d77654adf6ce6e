name: Chuul
type: npc
slug: chuul
icon: crab-claw
description: An armored, lobsterlike horror that waits in murky shallows. Its claws pass prey to the numbing tentacles at its mouth.
printed:
  cr: 7
  size: large
  creatureType: aberration
  subtypes: [aquatic]
  alignment: ce
  languages: Common or Undercommon
  hitDice: [{ count: 11, die: 8 }]
  hp: 93
  initiative: 7
  speed: { land: 30, swim: 20 }
  space: 10
  ac: { total: 22, touch: 12, flatFooted: 19, parts: [{ value: 10, source: natural }] }
  bab: 8
  grapple: 17
  attack: [{ name: claw, bonus: [12], dice: 2d6, flat: 5 }]
  fullAttack: [[{ name: claw, count: 2, bonus: [12], dice: 2d6, flat: 5 }]]
  saves: { fort: 7, ref: 6, will: 9 }
  abilities: { str: 20, dex: 16, con: 18, int: 10, wis: 14, cha: 5 }
  skills: { hide: 13, listen: 11, spot: 11, swim: 13 }
  feats: [Alertness, Blind-Fight, Combat Reflexes, Improved Initiative]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: immune.poison }]
items:
  - { slug: improved-grab, note: With a claw. }
  - slug: constrict
    note: 3d6+5 damage.
    actions: [{ intent: harm, time: free, effects: [{ kind: damage, amount: 3d6 + @str, type: bludgeoning }] }]
  - name: Paralytic Tentacles
    type: feat
    slug: paralytic-tentacles
    icon: knockout
    kind: special
    description:
      As a move action it passes a held foe to its tentacles, which grapple as well as a claw. Each round there,
      the foe takes 1d8+2 damage and is paralyzed for 6 rounds (Fortitude DC 19 negates the paralysis).
    actions:
      - intent: harm
        name: Tentacles
        time: free
        range: touch
        save: { type: fort, result: negates, dc: 15 + @con }
        traits: [paralysis]
        effects: [{ kind: lasting, conditions: [paralyzed], length: 6, unit: round }]
      - intent: harm
        name: Mandibles
        time: free
        range: touch
        effects: [{ kind: damage, amount: 1d8+2, type: piercing }]
  - amphibious
