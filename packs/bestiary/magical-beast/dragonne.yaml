name: Dragonne
type: npc
slug: dragonne
icon: lion
description: A brass-scaled lion with small dragon wings, good for short flights. Its roar saps the strength of all who
  hear. It flies with poor maneuverability.
printed:
  cr: 7
  size: large
  creatureType: magical-beast
  alignment: n
  languages: Draconic
  hitDice: [{ count: 9, die: 10 }]
  hp: 76
  initiative: 6
  speed: { land: 40, fly: 30 }
  space: 10
  ac: { total: 18, touch: 11, flatFooted: 16, parts: [{ value: 7, source: natural }] }
  bab: 9
  grapple: 17
  attack: [{ name: bite, bonus: [12], dice: 2d6, flat: 4 }]
  fullAttack:
    - - { name: bite, bonus: [12], dice: 2d6, flat: 4 }
      - { name: claw, count: 2, bonus: [7], dice: 2d4, flat: 2 }
  saves: { fort: 9, ref: 8, will: 4 }
  abilities: { str: 19, dex: 15, con: 17, int: 6, wis: 12, cha: 12 }
  skills: { listen: 11, spot: 11 }
  feats: [Blind-Fight, Combat Reflexes, Improved Initiative, Track]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.lowLight }, { stat: sense.scent }]
items:
  - name: Roar
    type: feat
    slug: roar
    icon: sound-waves
    kind: special
    description:
      Every 1d4 rounds it can roar. Everyone but dragonnes within 120 feet is fatigued, or exhausted within 30
      feet (Will DC 15 negates). Use the near roar for those within 30 feet, and the far one for the rest.
    actions:
      - intent: harm
        name: Near
        area: { shape: burst, size: 30, centred: true }
        save: { type: will, result: negates, dc: 14 + @cha }
        effects: [{ kind: lasting, conditions: [exhausted] }]
      - intent: harm
        name: Far
        time: free
        feet: 120
        targets: 50
        save: { type: will, result: negates, dc: 14 + @cha }
        range: feet
        effects: [{ kind: lasting, conditions: [fatigued] }]
  - pounce
  - scent
