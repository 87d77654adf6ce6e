name: White Dragon, Very Old
type: npc
slug: white-dragon-very-old
icon: wyvern
description: A bestial dragon of the ice, which bursts out of snow or water, breathes, and falls on one victim. This one
  is 601 to 800 years old. Its feats, skills and spells are one choice of many. Its reach is 10 ft (15 ft with bite). It
  flies with poor maneuverability.
printed:
  cr: 17
  size: huge
  creatureType: dragon
  subtypes: [cold]
  alignment: ce
  languages: Draconic
  hitDice: [{ count: 27, die: 12 }]
  hp: 337
  initiative: 0
  speed: { land: 60, fly: 200, swim: 60, burrow: 30 }
  space: 15
  ac: { total: 34, touch: 8, flatFooted: 34, parts: [{ value: 26, source: natural }] }
  bab: 27
  grapple: 45
  attack: [{ name: bite, bonus: [35], dice: 2d8, flat: 10 }]
  fullAttack:
    - - { name: bite, bonus: [35], dice: 2d8, flat: 10 }
      - { name: claw, count: 2, bonus: [30], dice: 2d6, flat: 5 }
      - { name: wing, count: 2, bonus: [30], dice: 1d8, flat: 5 }
      - { name: tail slap, bonus: [30], dice: 2d6, flat: 15 }
  saves: { fort: 21, ref: 15, will: 17 }
  abilities: { str: 31, dex: 10, con: 23, int: 14, wis: 15, cha: 14 }
  skills:
    listen: 34
    spot: 34
    search: 32
    hide: 22
    move-silently: 30
    concentration: 36
    intimidate: 32
    sense-motive: 32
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
    - Improved Bull Rush
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.cold }
    - { stat: vulnerable.fire }
    - { stat: dr.magic, value: 15 }
    - { stat: sr, value: 23 }
  spellLike:
    - grants:
        - { spell: fog-cloud, perDay: 3, casterLevel: 9, dc: 14 }
        - { spell: gust-of-wind, perDay: 3, casterLevel: 9, dc: 14 }
        - spell: solid-fog
          perDay: 3
          casterLevel: 9
          dc: 17
          note: "freezing fog: it also coats the ground in ice, as grease"
  casts:
    - class: sorcerer
      level: 7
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
        - see-invisibility
        - haste
        - dispel-magic
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 50-ft cone that deals 9d6 cold damage (Reflex DC 29 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 50 }
        traits: [breath, cold]
        save: { type: ref, result: half, dc: 23 + @con }
        effects: [{ kind: damage, amount: 9d6, type: cold }]
  - slug: frightful-presence
    note:
      Within 270 ft; DC 25. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 270, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 23 + @cha }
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
      (Reflex DC 29 negates), and take 2d8+15 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: negates, dc: 23 + @con }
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
