name: Tendriculos
type: npc
slug: tendriculos
icon: carnivorous-plant
description: A grassy hummock that rears up fifteen feet, all vines and jaws, and gulps down whatever it can reach. Its
  reach is 15 ft.
printed:
  cr: 6
  size: huge
  creatureType: plant
  alignment: n
  hitDice: [{ count: 9, die: 8 }]
  hp: 94
  initiative: -1
  speed: { land: 20 }
  space: 15
  ac: { total: 16, touch: 7, flatFooted: 16, parts: [{ value: 9, source: natural }] }
  bab: 6
  grapple: 23
  attack:
    - { name: bite, bonus: [13], dice: 2d8, flat: 9 }
    - { name: tendril, count: 2, bonus: [8], dice: 1d6, flat: 4 }
  fullAttack:
    - - { name: bite, bonus: [13], dice: 2d8, flat: 9 }
      - { name: tendril, count: 2, bonus: [8], dice: 1d6, flat: 4 }
  saves: { fort: 12, ref: 2, will: 4 }
  abilities: { str: 28, dex: 9, con: 22, int: 3, wis: 8, cha: 3 }
  skills: { hide: 9, listen: 1, move-silently: 1, spot: 1 }
  feats: [Alertness, Iron Will, Power Attack, Stealthy]
  modifiers: [{ stat: sense.lowLight }]
items:
  - slug: improved-grab
    note:
      With its bite or a tendril, against a Large or smaller foe. A tendril passes its catch to the mouth at once, for
      bite damage; it can swallow the next round.
  - name: Swallow Whole
    type: feat
    slug: swallow-whole
    icon: swallower
    kind: special
    description:
      A grapple check swallows a held foe; it holds 2 Large or 8 Medium creatures. Each round inside brings 2d6
      acid damage and paralysis for 3d6 rounds (Fortitude DC 20 negates the paralysis). One grapple check climbs back to
      the mouth and another gets free, or a light slashing or piercing weapon cuts out with 25 damage against AC 14.
    actions:
      - name: Digest
        time: free
        range: special
        targets: 8
        intent: harm
        traits: [acid]
        effects: [{ kind: damage, amount: 2d6, type: acid }]
      - name: Paralyze
        time: free
        range: special
        targets: 8
        intent: harm
        traits: [paralysis]
        save: { type: fort, result: negates, dc: 14 + @con }
        effects: [{ kind: lasting, conditions: [paralyzed], length: 3d6, unit: round }]
  - slug: regeneration
    note: "10 a round. Lethal to it: bludgeoning or acid. Lost parts regrow in 1d6 minutes."
    modifiers: [{ stat: regeneration.bludgeoning|acid, value: 10 }]
