name: White Dragon, Juvenile
type: npc
slug: white-dragon-juvenile
icon: wyvern
description: A bestial dragon of the ice, which bursts out of snow or water, breathes, and falls on one victim. This one
  is 26 to 50 years old. Its feats and skills are one choice of many. It flies with poor maneuverability.
printed:
  cr: 6
  size: medium
  creatureType: dragon
  subtypes: [cold]
  alignment: ce
  languages: Draconic
  hitDice: [{ count: 12, die: 12 }]
  hp: 102
  initiative: 0
  speed: { land: 60, fly: 200, swim: 60, burrow: 30 }
  space: 5
  ac: { total: 21, touch: 10, flatFooted: 21, parts: [{ value: 11, source: natural }] }
  bab: 12
  grapple: 15
  attack: [{ name: bite, bonus: [15], dice: 1d8, flat: 3 }]
  fullAttack:
    - - { name: bite, bonus: [15], dice: 1d8, flat: 3 }
      - { name: claw, count: 2, bonus: [10], dice: 1d6, flat: 1 }
      - { name: wing, count: 2, bonus: [10], dice: 1d4, flat: 1 }
  saves: { fort: 10, ref: 8, will: 8 }
  abilities: { str: 17, dex: 10, con: 15, int: 8, wis: 11, cha: 8 }
  skills: { listen: 17, spot: 17, search: 14, hide: 15, move-silently: 15 }
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.cold }
    - { stat: vulnerable.fire }
  spellLike: [{ grants: [{ spell: fog-cloud, perDay: 3, casterLevel: 4, dc: 11 }] }]
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 30-ft cone that deals 4d6 cold damage (Reflex DC 18 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 30 }
        traits: [breath, cold]
        save: { type: ref, result: half, dc: 16 + @con }
        effects: [{ kind: damage, amount: 4d6, type: cold }]
  - name: Icewalking
    type: feat
    slug: icewalking
    icon: snowflake-2
    kind: special
    description: It climbs icy surfaces as if by [spider climb](slug:spider-climb), and never slips on them.
  - keen-senses
  - blindsense
