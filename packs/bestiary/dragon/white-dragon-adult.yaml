name: White Dragon, Adult
type: npc
slug: white-dragon-adult
icon: wyvern
description: A bestial dragon of the ice, which bursts out of snow or water, breathes, and falls on one victim. This one
  is 101 to 200 years old. Its feats, skills and spells are one choice of many. Its reach is 5 ft (10 ft with bite). It
  flies with poor maneuverability.
printed:
  cr: 10
  size: large
  creatureType: dragon
  subtypes: [cold]
  alignment: ce
  languages: Draconic
  hitDice: [{ count: 18, die: 12 }]
  hp: 189
  initiative: 0
  speed: { land: 60, fly: 200, swim: 60, burrow: 30 }
  space: 10
  ac: { total: 26, touch: 9, flatFooted: 26, parts: [{ value: 17, source: natural }] }
  bab: 18
  grapple: 28
  attack: [{ name: bite, bonus: [23], dice: 2d6, flat: 6 }]
  fullAttack:
    - - { name: bite, bonus: [23], dice: 2d6, flat: 6 }
      - { name: claw, count: 2, bonus: [18], dice: 1d8, flat: 3 }
      - { name: wing, count: 2, bonus: [18], dice: 1d6, flat: 3 }
      - { name: tail slap, bonus: [18], dice: 1d8, flat: 9 }
  saves: { fort: 15, ref: 11, will: 11 }
  abilities: { str: 23, dex: 10, con: 19, int: 10, wis: 11, cha: 12 }
  skills: { listen: 23, spot: 23, search: 21, hide: 17, move-silently: 21, concentration: 25 }
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover, Cleave, Wingover]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.cold }
    - { stat: vulnerable.fire }
    - { stat: dr.magic, value: 5 }
    - { stat: sr, value: 18 }
  spellLike:
    - grants:
        - { spell: fog-cloud, perDay: 3, casterLevel: 6, dc: 13 }
        - { spell: gust-of-wind, perDay: 3, casterLevel: 6, dc: 13 }
  casts:
    - class: sorcerer
      level: 1
      spells: [detect-magic, read-magic, mage-hand, ghost-sound, mage-armor, shield]
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 40-ft cone that deals 6d6 cold damage (Reflex DC 23 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 40 }
        traits: [breath, cold]
        save: { type: ref, result: half, dc: 19 + @con }
        effects: [{ kind: damage, amount: 6d6, type: cold }]
  - slug: frightful-presence
    note:
      Within 180 ft; DC 20. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 180, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 19 + @cha }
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
