name: White Dragon, Young
type: npc
slug: white-dragon-young
icon: wyvern
description: A bestial dragon of the ice, which bursts out of snow or water, breathes, and falls on one victim. This one
  is 16 to 25 years old. Its feats and skills are one choice of many. It flies with poor maneuverability.
printed:
  cr: 4
  size: medium
  creatureType: dragon
  subtypes: [cold]
  alignment: ce
  languages: Draconic
  hitDice: [{ count: 9, die: 12 }]
  hp: 76
  initiative: 0
  speed: { land: 60, fly: 200, swim: 60, burrow: 30 }
  space: 5
  ac: { total: 18, touch: 10, flatFooted: 18, parts: [{ value: 8, source: natural }] }
  bab: 9
  grapple: 11
  attack: [{ name: bite, bonus: [11], dice: 1d8, flat: 2 }]
  fullAttack:
    - - { name: bite, bonus: [11], dice: 1d8, flat: 2 }
      - { name: claw, count: 2, bonus: [6], dice: 1d6, flat: 1 }
      - { name: wing, count: 2, bonus: [6], dice: 1d4, flat: 1 }
  saves: { fort: 8, ref: 6, will: 6 }
  abilities: { str: 15, dex: 10, con: 15, int: 6, wis: 11, cha: 6 }
  skills: { listen: 14, spot: 14, search: 10, hide: 12 }
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack]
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
    description: A 30-ft cone that deals 3d6 cold damage (Reflex DC 16 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 30 }
        traits: [breath, cold]
        save: { type: ref, result: half, dc: 14 + @con }
        effects: [{ kind: damage, amount: 3d6, type: cold }]
  - name: Icewalking
    type: feat
    slug: icewalking
    icon: snowflake-2
    kind: special
    description: It climbs icy surfaces as if by [spider climb](slug:spider-climb), and never slips on them.
  - keen-senses
  - blindsense
