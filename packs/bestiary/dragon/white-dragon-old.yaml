name: White Dragon, Old
type: npc
slug: white-dragon-old
icon: wyvern
description: A bestial dragon of the ice, which bursts out of snow or water, breathes, and falls on one victim. This one
  is 401 to 600 years old. Its feats, skills and spells are one choice of many. Its reach is 10 ft (15 ft with bite). It
  flies with poor maneuverability.
printed:
  cr: 15
  size: huge
  creatureType: dragon
  subtypes: [cold]
  alignment: ce
  languages: Draconic
  hitDice: [{ count: 24, die: 12 }]
  hp: 276
  initiative: 0
  speed: { land: 60, fly: 200, swim: 60, burrow: 30 }
  space: 15
  ac: { total: 31, touch: 8, flatFooted: 31, parts: [{ value: 23, source: natural }] }
  bab: 24
  grapple: 41
  attack: [{ name: bite, bonus: [31], dice: 2d8, flat: 9 }]
  fullAttack:
    - - { name: bite, bonus: [31], dice: 2d8, flat: 9 }
      - { name: claw, count: 2, bonus: [26], dice: 2d6, flat: 4 }
      - { name: wing, count: 2, bonus: [26], dice: 1d8, flat: 4 }
      - { name: tail slap, bonus: [26], dice: 2d6, flat: 13 }
  saves: { fort: 19, ref: 14, will: 15 }
  abilities: { str: 29, dex: 10, con: 21, int: 12, wis: 13, cha: 12 }
  skills:
    listen: 30
    spot: 30
    search: 28
    hide: 19
    move-silently: 27
    concentration: 32
    intimidate: 28
  feats:
    - Flyby Attack
    - Blind-Fight
    - Alertness
    - Power Attack
    - Hover
    - Cleave
    - Wingover
    - Improved Sunder
    - Snatch
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.cold }
    - { stat: vulnerable.fire }
    - { stat: dr.magic, value: 10 }
    - { stat: sr, value: 21 }
  spellLike:
    - grants:
        - { spell: fog-cloud, perDay: 3, casterLevel: 8, dc: 13 }
        - { spell: gust-of-wind, perDay: 3, casterLevel: 8, dc: 13 }
        - spell: solid-fog
          perDay: 3
          casterLevel: 8
          dc: 16
          note: "freezing fog: it also coats the ground in ice, as grease"
  casts:
    - class: sorcerer
      level: 5
      spells:
        - detect-magic
        - read-magic
        - mage-hand
        - ghost-sound
        - mage-armor
        - shield
        - magic-missile
        - invisibility
        - resist-energy
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 50-ft cone that deals 8d6 cold damage (Reflex DC 27 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 50 }
        traits: [breath, cold]
        save: { type: ref, result: half, dc: 22 + @con }
        effects: [{ kind: damage, amount: 8d6, type: cold }]
  - slug: frightful-presence
    note:
      Within 240 ft; DC 23. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 240, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 22 + @cha }
        effects:
          - { kind: lasting, conditions: [panicked], length: 4d6, unit: round, maxHd: 4 }
          - { kind: lasting, conditions: [shaken], length: 4d6, unit: round, minHd: 5, maxHd: "@level - 1" }
  - name: Crush
    type: feat
    slug: crush
    icon: stomp
    kind: special
    description:
      Flying or jumping, it lands on all that fit under it and are three or more sizes smaller. They are pinned
      (Reflex DC 27 negates), and take 2d8+13 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: negates, dc: 22 + @con }
        partial: true
        effects:
          - { kind: damage, amount: 2d8 + @str * 3 / 2, type: bludgeoning }
          - { kind: lasting, conditions: [pinned] }
  - name: Icewalking
    type: feat
    slug: icewalking
    icon: snowflake-2
    kind: special
    description: It climbs icy surfaces as if by [spider climb](slug:spider-climb), and never slips on them.
  - keen-senses
  - blindsense
