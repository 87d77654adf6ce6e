name: Phase Spider
type: npc
slug: phase-spider
icon: masked-spider
description: A horse-sized spider that blinks out of the Ethereal Plane, bites, and is gone again.
printed:
  cr: 5
  size: large
  creatureType: magical-beast
  alignment: n
  hitDice: [{ count: 5, die: 10 }]
  hp: 42
  initiative: 7
  speed: { land: 40, climb: 20 }
  space: 10
  ac: { total: 15, touch: 12, flatFooted: 12, parts: [{ value: 3, source: natural }] }
  bab: 5
  grapple: 12
  attack: [{ name: bite, bonus: [7], dice: 1d6, flat: 4, plus: [poison] }]
  fullAttack: [[{ name: bite, bonus: [7], dice: 1d6, flat: 4, plus: [poison] }]]
  saves: { fort: 7, ref: 7, will: 2 }
  abilities: { str: 17, dex: 17, con: 16, int: 7, wis: 13, cha: 10 }
  skills: { climb: 11, move-silently: 11, spot: 4 }
  feats: [Ability Focus (poison), Improved Initiative]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.lowLight }]
items:
  - slug: venom
    note: "By bite. DC 17: first 1d8 Constitution damage, then 1d8 Constitution damage."
    actions:
      - rides: hit
        when: [weapon:bite]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 14 + @con }
        effects:
          - { kind: ability, ability: con, amount: 1d8 }
          - { kind: ability, ability: con, amount: 1d8, on: fail, later: { after: 1, unit: minute } }
  - name: Ethereal Jaunt
    type: feat
    slug: ethereal-jaunt
    icon: portal
    kind: special
    description:
      It leaves the Ethereal Plane as a free action, and returns as a move action or part of one. Otherwise this
      is [ethereal jaunt](slug:ethereal-jaunt) at caster level 15.
    grants: [{ spell: ethereal-jaunt, casterLevel: 15, innate: true }]
