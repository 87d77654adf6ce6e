name: White Dragon, Very Young
type: npc
slug: white-dragon-very-young
icon: wyvern
description: A bestial dragon of the ice, which bursts out of snow or water, breathes, and falls on one victim. This one
  is 6 to 15 years old. Its feats and skills are one choice of many. It flies with average maneuverability.
printed:
  cr: 3
  size: small
  creatureType: dragon
  subtypes: [cold]
  alignment: ce
  languages: Draconic
  hitDice: [{ count: 6, die: 12 }]
  hp: 45
  initiative: 0
  speed: { land: 60, fly: 150, swim: 60, burrow: 30 }
  space: 5
  ac: { total: 16, touch: 11, flatFooted: 16, parts: [{ value: 5, source: natural }] }
  bab: 6
  grapple: 3
  attack: [{ name: bite, bonus: [8], dice: 1d6, flat: 1 }]
  fullAttack:
    - [{ name: bite, bonus: [8], dice: 1d6, flat: 1 }, { name: claw, count: 2, bonus: [3], dice: 1d4 }]
  saves: { fort: 6, ref: 5, will: 5 }
  abilities: { str: 13, dex: 10, con: 13, int: 6, wis: 11, cha: 6 }
  skills: { listen: 11, spot: 11, search: 7, hide: 13 }
  feats: [Flyby Attack, Blind-Fight, Alertness]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.cold }
    - { stat: vulnerable.fire }
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 20-ft cone that deals 2d6 cold damage (Reflex DC 14 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 20 }
        traits: [breath, cold]
        save: { type: ref, result: half, dc: 13 + @con }
        effects: [{ kind: damage, amount: 2d6, type: cold }]
  - name: Icewalking
    type: feat
    slug: icewalking
    icon: snowflake-2
    kind: special
    description: It climbs icy surfaces as if by [spider climb](slug:spider-climb), and never slips on them.
  - keen-senses
  - blindsense
