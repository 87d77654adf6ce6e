name: White Dragon, Mature Adult
type: npc
slug: white-dragon-mature-adult
icon: wyvern
description: A bestial dragon of the ice, which bursts out of snow or water, breathes, and falls on one victim. This one
  is 201 to 400 years old. Its feats, skills and spells are one choice of many. Its reach is 10 ft (15 ft with bite). It
  flies with poor maneuverability.
printed:
  cr: 12
  size: huge
  creatureType: dragon
  subtypes: [cold]
  alignment: ce
  languages: Draconic
  hitDice: [{ count: 21, die: 12 }]
  hp: 241
  initiative: 0
  speed: { land: 60, fly: 200, swim: 60, burrow: 30 }
  space: 15
  ac: { total: 28, touch: 8, flatFooted: 28, parts: [{ value: 20, source: natural }] }
  bab: 21
  grapple: 37
  attack: [{ name: bite, bonus: [27], dice: 2d8, flat: 8 }]
  fullAttack:
    - - { name: bite, bonus: [27], dice: 2d8, flat: 8 }
      - { name: claw, count: 2, bonus: [22], dice: 2d6, flat: 4 }
      - { name: wing, count: 2, bonus: [22], dice: 1d8, flat: 4 }
      - { name: tail slap, bonus: [22], dice: 2d6, flat: 12 }
  saves: { fort: 17, ref: 12, will: 13 }
  abilities: { str: 27, dex: 10, con: 21, int: 12, wis: 13, cha: 12 }
  skills:
    listen: 27
    spot: 27
    search: 25
    hide: 16
    move-silently: 24
    concentration: 29
    intimidate: 25
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover, Cleave, Wingover, Improved Sunder]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.cold }
    - { stat: vulnerable.fire }
    - { stat: dr.magic, value: 10 }
    - { stat: sr, value: 20 }
  spellLike:
    - grants:
        - { spell: fog-cloud, perDay: 3, casterLevel: 7, dc: 13 }
        - { spell: gust-of-wind, perDay: 3, casterLevel: 7, dc: 13 }
  casts:
    - class: sorcerer
      level: 3
      spells: [detect-magic, read-magic, mage-hand, ghost-sound, mage-armor, shield, magic-missile]
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 50-ft cone that deals 7d6 cold damage (Reflex DC 25 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 50 }
        traits: [breath, cold]
        save: { type: ref, result: half, dc: 20 + @con }
        effects: [{ kind: damage, amount: 7d6, type: cold }]
  - slug: frightful-presence
    note:
      Within 210 ft; DC 21. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 210, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 20 + @cha }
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
      (Reflex DC 25 negates), and take 2d8+12 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: negates, dc: 20 + @con }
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
