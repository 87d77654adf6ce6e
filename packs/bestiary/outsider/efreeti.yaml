name: Efreeti
type: npc
slug: efreeti
icon: ifrit
description: A twelve-foot genie of fire, who deceives as much for pleasure as for advantage. Its reach is 10 ft. It
  flies with perfect maneuverability.
printed:
  cr: 8
  size: large
  creatureType: outsider
  subtypes: [extraplanar, fire]
  alignment: le
  languages: Auran, Common, Ignan, Infernal
  hitDice: [{ count: 10, die: 8 }]
  hp: 65
  initiative: 7
  speed: { land: 20, fly: 40 }
  space: 10
  ac: { total: 18, touch: 12, flatFooted: 15, parts: [{ value: 6, source: natural }] }
  bab: 10
  grapple: 20
  attack: [{ name: slam, bonus: [15], dice: 1d8, flat: 6, extra: [{ amount: 1d6, type: fire }] }]
  fullAttack:
    - [{ name: slam, count: 2, bonus: [15], dice: 1d8, flat: 6, extra: [{ amount: 1d6, type: fire }] }]
  saves: { fort: 9, ref: 10, will: 9 }
  abilities: { str: 23, dex: 17, con: 14, int: 12, wis: 15, cha: 15 }
  skills:
    bluff: 15
    craft-weaponsmithing: 14
    concentration: 15
    diplomacy: 6
    disguise: 2
    intimidate: 17
    listen: 15
    move-silently: 16
    sense-motive: 15
    spellcraft: 14
    spot: 15
  feats: [Combat Casting, Combat Reflexes, Dodge, Quicken Spell-Like Ability (scorching ray)]
  bonusFeats: [Improved Initiative]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: immune.fire }, { stat: vulnerable.cold }]
  spellLike:
    - grants:
        - { spell: detect-magic, casterLevel: 12 }
        - { spell: produce-flame, casterLevel: 12 }
        - { spell: pyrotechnics, casterLevel: 12, dc: 14 }
        - { spell: scorching-ray, casterLevel: 12, note: 1 ray only }
        - { spell: invisibility, perDay: 3, casterLevel: 12 }
        - { spell: wall-of-fire, perDay: 3, casterLevel: 12, dc: 16 }
        - { spell: wish, perDay: 1, casterLevel: 12, note: up to three; never for a genie }
        - { spell: gaseous-form, perDay: 1, casterLevel: 12 }
        - { spell: permanent-image, perDay: 1, casterLevel: 12, dc: 18 }
        - { spell: polymorph, perDay: 1, casterLevel: 12, note: self only }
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
        save: { type: fort, result: negates, dc: 11 + @cha, harmless: true }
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
        save: { type: fort, result: negates, dc: 11 + @cha }
    uses: 2
  - name: Heat
    type: feat
    slug: heat
    icon: flame
    kind: special
    description: Its melee hits deal 1d6 extra fire damage, as does each round it holds a foe in a grapple.
    actions:
      - intent: harm
        time: free
        range: touch
        traits: [fire]
        effects: [{ kind: damage, amount: 1d6, type: fire }]
