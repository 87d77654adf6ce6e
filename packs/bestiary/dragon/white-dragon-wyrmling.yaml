name: White Dragon, Wyrmling
type: npc
slug: white-dragon-wyrmling
icon: wyvern
description: A bestial dragon of the ice, which bursts out of snow or water, breathes, and falls on one victim. This one
  is up to 5 years old. Its feats and skills are one choice of many. Its reach is 0 ft (5 ft with bite). It flies with
  average maneuverability.
printed:
  cr: 2
  size: tiny
  creatureType: dragon
  subtypes: [cold]
  alignment: ce
  languages: Draconic
  hitDice: [{ count: 3, die: 12 }]
  hp: 22
  initiative: 0
  speed: { land: 60, fly: 150, swim: 60, burrow: 30 }
  space: 2.5
  ac: { total: 14, touch: 12, flatFooted: 14, parts: [{ value: 2, source: natural }] }
  bab: 3
  grapple: -5
  attack: [{ name: bite, bonus: [5], dice: 1d4 }]
  fullAttack: [[{ name: bite, bonus: [5], dice: 1d4 }, { name: claw, count: 2, bonus: [0], dice: 1d3 }]]
  saves: { fort: 4, ref: 3, will: 3 }
  abilities: { str: 11, dex: 10, con: 13, int: 6, wis: 11, cha: 6 }
  skills: { listen: 6, spot: 6, search: 4, hide: 14 }
  feats: [Flyby Attack, Blind-Fight]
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
    description: A 15-ft cone that deals 1d6 cold damage (Reflex DC 12 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 15 }
        traits: [breath, cold]
        save: { type: ref, result: half, dc: 11 + @con }
        effects: [{ kind: damage, amount: 1d6, type: cold }]
  - name: Icewalking
    type: feat
    slug: icewalking
    icon: snowflake-2
    kind: special
    description: It climbs icy surfaces as if by [spider climb](slug:spider-climb), and never slips on them.
  - keen-senses
  - blindsense
