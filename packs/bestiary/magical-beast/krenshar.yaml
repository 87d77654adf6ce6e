name: Krenshar
type: npc
slug: krenshar
icon: lynx-head
description: A catlike pack hunter that can peel its face back from the skull. One scout frightens prey toward the rest
  of the pride.
printed:
  cr: 1
  size: medium
  creatureType: magical-beast
  alignment: n
  hitDice: [{ count: 2, die: 10 }]
  hp: 11
  initiative: 2
  speed: { land: 40 }
  space: 5
  ac: { total: 15, touch: 12, flatFooted: 13, parts: [{ value: 3, source: natural }] }
  bab: 2
  grapple: 2
  attack: [{ name: bite, bonus: [2], dice: 1d6 }]
  fullAttack: [[{ name: bite, bonus: [2], dice: 1d6 }, { name: claw, count: 2, bonus: [0], dice: 1d4 }]]
  saves: { fort: 3, ref: 5, will: 1 }
  abilities: { str: 11, dex: 14, con: 11, int: 6, wis: 12, cha: 13 }
  skills: { hide: 4, jump: 9, listen: 3, move-silently: 6 }
  feats: [Multiattack]
  bonusFeats: [Track]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.lowLight }, { stat: sense.scent }]
items:
  - name: Scare
    type: feat
    slug: scare
    icon: screaming
    kind: special
    description:
      It bares its skull, which works as a Bluff check at +3 to frighten. With a screech as well, one creature of
      5 HD or fewer is frightened for 3 rounds, or shaken for 1 on a DC 13 Will save. A save protects against that
      krenshar for 24 hours, and other krenshars are immune.
    actions:
      - only: [vs:living]
        range: feet
        feet: 130
        intent: harm
        traits: [sonic, fear, mind-affecting]
        save: { type: will, result: partial, dc: 12 + @cha }
        effects:
          - { kind: lasting, conditions: [frightened], length: 3, unit: round, maxHd: 5 }
          - { kind: lasting, conditions: [shaken], length: 1, unit: round, maxHd: 5, on: save }
  - scent
