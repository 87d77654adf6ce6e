name: Ogre Mage
type: npc
slug: ogre-mage
icon: oni
description: A blue-skinned, horned giant that flies unseen, strikes with magic and slips away as mist when a fight
  sours. Its reach is 10 ft. It flies with good maneuverability.
printed:
  cr: 8
  size: large
  creatureType: giant
  alignment: le
  languages: Common, Giant
  hitDice: [{ count: 5, die: 8 }]
  hp: 37
  initiative: 4
  speed: { land: 40, fly: 40 }
  space: 10
  ac:
    total: 18
    touch: 9
    flatFooted: 18
    parts: [{ value: 5, source: natural }, { value: 4, source: chain shirt }]
  bab: 3
  grapple: 12
  attack:
    - { name: greatsword, bonus: [7], dice: 3d6, flat: 7, threat: 19 }
    - { name: longbow, bonus: [2], ranged: true, dice: 2d6, multiplier: 3 }
  fullAttack:
    - [{ name: greatsword, bonus: [7], dice: 3d6, flat: 7, threat: 19 }]
    - [{ name: longbow, bonus: [2], ranged: true, dice: 2d6, multiplier: 3 }]
  saves: { fort: 7, ref: 1, will: 3 }
  abilities: { str: 21, dex: 10, con: 17, int: 14, wis: 14, cha: 17 }
  skills: { concentration: 11, listen: 10, spellcraft: 10, spot: 10 }
  feats: [Combat Expertise, Improved Initiative]
  modifiers: [{ stat: sense.darkvision, value: 90 }, { stat: sense.lowLight }, { stat: sr, value: 19 }]
  spellLike:
    - grants:
        - { spell: darkness, casterLevel: 9 }
        - { spell: invisibility, casterLevel: 9 }
        - { spell: charm-person, perDay: 1, casterLevel: 9, dc: 14 }
        - { spell: cone-of-cold, perDay: 1, casterLevel: 9, dc: 18 }
        - { spell: gaseous-form, perDay: 1, casterLevel: 9, note: flies at its full speed }
        - { spell: polymorph, perDay: 1, casterLevel: 9 }
        - { spell: sleep, perDay: 1, casterLevel: 9, dc: 14 }
items:
  - slug: regeneration
    note:
      "5 a round. Lethal to it: fire or acid. It can rejoin a severed part in a minute but not regrow one, and dies if
      its head is off for 10 minutes."
    modifiers: [{ stat: regeneration.fire|acid, value: 5 }]
  - name: Flight
    type: feat
    slug: flight
    icon: feathered-wing
    kind: special
    description: Its flight is supernatural, and stops or starts as a free action.
