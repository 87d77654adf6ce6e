name: White Dragon, Young Adult
type: npc
slug: white-dragon-young-adult
icon: wyvern
description: A bestial dragon of the ice, which bursts out of snow or water, breathes, and falls on one victim. This one
  is 51 to 100 years old. Its feats and skills are one choice of many. Its reach is 5 ft (10 ft with bite). It flies
  with poor maneuverability.
printed:
  cr: 8
  size: large
  creatureType: dragon
  subtypes: [cold]
  alignment: ce
  languages: Draconic
  hitDice: [{ count: 15, die: 12 }]
  hp: 142
  initiative: 0
  speed: { land: 60, fly: 200, swim: 60, burrow: 30 }
  space: 10
  ac: { total: 23, touch: 9, flatFooted: 23, parts: [{ value: 14, source: natural }] }
  bab: 15
  grapple: 23
  attack: [{ name: bite, bonus: [18], dice: 2d6, flat: 4 }]
  fullAttack:
    - - { name: bite, bonus: [18], dice: 2d6, flat: 4 }
      - { name: claw, count: 2, bonus: [13], dice: 1d8, flat: 2 }
      - { name: wing, count: 2, bonus: [13], dice: 1d6, flat: 2 }
      - { name: tail slap, bonus: [13], dice: 1d8, flat: 6 }
  saves: { fort: 12, ref: 9, will: 9 }
  abilities: { str: 19, dex: 10, con: 17, int: 8, wis: 11, cha: 10 }
  skills: { listen: 20, spot: 20, search: 17, hide: 14, move-silently: 18 }
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover, Cleave]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.cold }
    - { stat: vulnerable.fire }
    - { stat: dr.magic, value: 5 }
    - { stat: sr, value: 16 }
  spellLike: [{ grants: [{ spell: fog-cloud, perDay: 3, casterLevel: 5, dc: 12 }] }]
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 40-ft cone that deals 5d6 cold damage (Reflex DC 20 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 40 }
        traits: [breath, cold]
        save: { type: ref, result: half, dc: 17 + @con }
        effects: [{ kind: damage, amount: 5d6, type: cold }]
  - slug: frightful-presence
    note:
      Within 150 ft; DC 17. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 150, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 17 + @cha }
        effects:
          - { kind: lasting, conditions: [panicked], length: 4d6, unit: round, maxHd: 4 }
          - { kind: lasting, conditions: [shaken], length: 4d6, unit: round, minHd: 5, maxHd: "@level - 1" }
  - name: Icewalking
    type: feat
    slug: icewalking
    icon: snowflake-2
    kind: special
    description: It climbs icy surfaces as if by [spider climb](slug:spider-climb), and never slips on them.
  - keen-senses
  - blindsense
