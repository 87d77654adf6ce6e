name: Medusa
type: npc
slug: medusa
icon: medusa-head
description: A veiled figure with vipers for hair. It talks its way close, bares its face, and shoots whoever looks away.
printed:
  cr: 7
  size: medium
  creatureType: monstrous-humanoid
  alignment: le
  languages: Common
  hitDice: [{ count: 6, die: 8 }]
  hp: 33
  initiative: 2
  speed: { land: 30 }
  space: 5
  ac: { total: 15, touch: 12, flatFooted: 13, parts: [{ value: 3, source: natural }] }
  bab: 6
  grapple: 6
  attack:
    - { name: shortbow, bonus: [8], ranged: true, dice: 1d6, multiplier: 3 }
    - { name: dagger, bonus: [8], dice: 1d4, threat: 19 }
    - { name: snakes, bonus: [8], dice: 1d4, plus: [poison] }
  fullAttack:
    - [{ name: shortbow, bonus: [8, 3], ranged: true, dice: 1d6, multiplier: 3 }]
    - - { name: dagger, bonus: [8, 3], dice: 1d4, threat: 19 }
      - { name: snakes, bonus: [3], dice: 1d4, plus: [poison] }
  saves: { fort: 3, ref: 7, will: 6 }
  abilities: { str: 10, dex: 15, con: 12, int: 12, wis: 13, cha: 15 }
  skills: { bluff: 9, diplomacy: 4, disguise: 9, intimidate: 4, move-silently: 8, spot: 8 }
  feats: [Point Blank Shot, Precise Shot, Weapon Finesse]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - name: Petrifying Gaze
    type: feat
    slug: petrifying-gaze
    icon: gaze
    kind: special
    description: Whoever meets its eyes within 30 ft turns to stone for good (Fortitude DC 15 negates).
    actions:
      - area: { shape: burst, size: 30, centred: true }
        intent: harm
        traits: [gaze, petrification]
        save: { type: fort, result: negates, dc: 13 + @cha }
        effects: [{ kind: lasting, conditions: [petrified] }]
        time: free
  - slug: venom
    note: "By snake. DC 14: first 1d6 Strength damage, then 2d6 Strength damage."
    actions:
      - rides: hit
        when: [weapon:snake]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 13 + @con }
        effects:
          - { kind: ability, ability: str, amount: 1d6 }
          - { kind: ability, ability: str, amount: 2d6, on: fail, later: { after: 1, unit: minute } }
weapons: { snake: { damageTypes: [bludgeoning, piercing, slashing] } }
