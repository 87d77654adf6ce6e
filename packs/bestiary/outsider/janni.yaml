name: Janni
type: npc
slug: janni
icon: turban
description: The least of the genies, made of all four elements and at home among mortals. It is proud, and when
  outmatched flies off unseen to try again. It flies with perfect maneuverability.
printed:
  cr: 4
  size: medium
  creatureType: outsider
  subtypes: [native]
  alignment: n
  languages: Common, one elemental tongue, and Abyssal, Celestial or Infernal
  hitDice: [{ count: 6, die: 8 }]
  hp: 33
  initiative: 6
  speed: { land: 20, base: 30, fly: 15 }
  space: 5
  ac:
    total: 18
    touch: 12
    flatFooted: 16
    parts: [{ value: 1, source: natural }, { value: 5, source: chainmail }]
  bab: 6
  grapple: 9
  attack:
    - { name: scimitar, bonus: [9], dice: 1d6, flat: 4, threat: 18 }
    - { name: longbow, bonus: [8], ranged: true, dice: 1d8, multiplier: 3 }
  fullAttack:
    - [{ name: scimitar, bonus: [9, 4], dice: 1d6, flat: 4, threat: 18 }]
    - [{ name: longbow, bonus: [8, 3], ranged: true, dice: 1d8, multiplier: 3 }]
  saves: { fort: 6, ref: 7, will: 7 }
  abilities: { str: 16, dex: 15, con: 12, int: 14, wis: 15, cha: 13 }
  skills:
    appraise: 11
    concentration: 10
    craft-weaponsmithing: 11
    craft-armorsmithing: 11
    diplomacy: 3
    escape-artist: 6
    listen: 11
    move-silently: 6
    ride: 11
    sense-motive: 11
    spot: 11
    use-rope: 2
  feats: [Combat Reflexes, Dodge, Mobility]
  bonusFeats: [Improved Initiative]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: resist.fire, value: 10 }]
  spellLike:
    - grants:
        - { spell: invisibility, perDay: 3, casterLevel: 12, note: self only }
        - { spell: speak-with-animals, perDay: 3, casterLevel: 12 }
        - { spell: ethereal-jaunt, perDay: 1, casterLevel: 12, note: for 1 hour }
    - { name: Provision, grants: [{ spell: create-food-and-water, perDay: 1, casterLevel: 7 }] }
items:
  - { slug: telepathy, note: Range 100 feet. }
  - name: Plane Shift
    type: feat
    slug: plane-shift
    icon: magic-portal
    kind: special
    description: It can take itself and eight others who link hands to the Material, Astral or an elemental plane.
    grants: [{ spell: plane-shift, casterLevel: 13, innate: true }]
  - name: Change Size
    type: feat
    slug: change-size
    icon: growth
    kind: special
    description: Twice a day it enlarges or shrinks a humanoid or itself, as [enlarge person](slug:enlarge-person) or
      [reduce person](slug:reduce-person) (Fortitude DC 13 negates).
    actions:
      - intent: help
        name: Enlarge
        time: round
        range: close
        only: [vs:humanoid|vs:self]
        sr: true
        duration: { kind: timed, length: 12, unit: minute }
        cost: { by: uses }
        effects:
          - kind: lasting
            modifiers:
              - { stat: size, value: 1 }
              - { stat: str, value: 2, type: size }
              - { stat: dex, value: -2, type: size }
        save: { type: fort, result: negates, dc: 12 + @cha, harmless: true }
      - intent: harm
        name: Reduce
        time: round
        range: close
        only: [vs:humanoid|vs:self]
        sr: true
        duration: { kind: timed, length: 12, unit: minute }
        cost: { by: uses }
        effects:
          - kind: lasting
            modifiers:
              - { stat: size, value: -1 }
              - { stat: str, value: -2, type: size }
              - { stat: dex, value: 2, type: size }
        save: { type: fort, result: negates, dc: 12 + @cha }
    uses: 2
  - name: Elemental Endurance
    type: feat
    slug: elemental-endurance
    icon: sparkles
    kind: special
    description: It can stay 48 hours on an elemental plane, and then takes 1 damage an hour until it leaves.
    actions: [{ time: free, range: personal, intent: harm, effects: [{ kind: damage, amount: 1 }] }]
