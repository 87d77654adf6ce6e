name: Darkmantle
type: npc
slug: darkmantle
icon: jellyfish
description: A squidlike cave dweller that hangs like a stalactite, then drops on a head in the dark. Magical silence
  blinds it. It flies with poor maneuverability.
printed:
  cr: 1
  size: small
  creatureType: magical-beast
  alignment: n
  hitDice: [{ count: 1, die: 10 }]
  hp: 6
  initiative: 4
  speed: { land: 20, fly: 30 }
  space: 5
  ac: { total: 17, touch: 11, flatFooted: 17, parts: [{ value: 6, source: natural }] }
  bab: 1
  grapple: 0
  attack: [{ name: slam, bonus: [5], dice: 1d4, flat: 4 }]
  fullAttack: [[{ name: slam, bonus: [5], dice: 1d4, flat: 4 }]]
  saves: { fort: 3, ref: 2, will: 0 }
  abilities: { str: 16, dex: 10, con: 13, int: 2, wis: 10, cha: 10 }
  skills: { hide: 10, listen: 5, spot: 5 }
  feats: [Improved Initiative]
  modifiers: [{ stat: sense.blindsight, value: 90 }]
items:
  - name: Darkness
    type: feat
    slug: darkness
    icon: sparkles
    kind: special
    description: Once a day it makes darkness, usually just before it drops.
    grants: [{ spell: darkness, casterLevel: 5, innate: true, perDay: 1 }]
  - { slug: improved-grab, note: "With its slam, against a Large or smaller foe, whose head it wraps." }
  - slug: constrict
    note: 1d4+4 damage.
    actions:
      - intent: harm
        time: free
        effects: [{ kind: damage, amount: 1d4 + @str * 3 / 2, type: bludgeoning }]
  - blindsight
