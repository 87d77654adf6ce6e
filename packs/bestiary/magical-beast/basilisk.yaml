name: Basilisk
type: npc
slug: basilisk
icon: horned-reptile
description: A sluggish, eight-legged lizard that lies in wait and lets its eyes do the hunting. It rarely bothers to give chase.
printed:
  cr: 5
  size: medium
  creatureType: magical-beast
  alignment: n
  hitDice: [{ count: 6, die: 10 }]
  hp: 45
  initiative: -1
  speed: { land: 20 }
  space: 5
  ac: { total: 16, touch: 9, flatFooted: 16, parts: [{ value: 7, source: natural }] }
  bab: 6
  grapple: 8
  attack: [{ name: bite, bonus: [8], dice: 1d8, flat: 3 }]
  fullAttack: [[{ name: bite, bonus: [8], dice: 1d8, flat: 3 }]]
  saves: { fort: 9, ref: 4, will: 3 }
  abilities: { str: 15, dex: 8, con: 15, int: 2, wis: 12, cha: 11 }
  skills: { hide: 0, listen: 7, spot: 7 }
  feats: [Alertness, Blind-Fight, Great Fortitude]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.lowLight }]
items:
  - name: Petrifying Gaze
    type: feat
    slug: petrifying-gaze
    icon: evil-eyes
    kind: special
    description: Whoever meets its eyes within 30 feet turns to stone for good (Fortitude DC 13 negates).
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 30, centred: true }
        save: { type: fort, result: negates, dc: 13 + @cha }
        traits: [gaze, petrification]
        effects: [{ kind: lasting, conditions: [petrified] }]
  - name: Camouflage
    type: feat
    slug: camouflage
    icon: hidden
    kind: special
    description: It has a +4 bonus on Hide checks in natural surroundings.
    modifiers: [{ stat: skill.hide, value: 4, type: racial, note: in natural surroundings }]
