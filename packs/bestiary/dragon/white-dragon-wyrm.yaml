name: White Dragon, Wyrm
type: npc
slug: white-dragon-wyrm
icon: wyvern
description: A bestial dragon of the ice, which bursts out of snow or water, breathes, and falls on one victim. This one
  is 1,001 to 1,200 years old. Its feats, skills and spells are one choice of many. Its reach is 15 ft (20 ft with
  bite). It flies with clumsy maneuverability.
printed:
  cr: 19
  size: gargantuan
  creatureType: dragon
  subtypes: [cold]
  alignment: ce
  languages: Draconic
  hitDice: [{ count: 33, die: 12 }]
  hp: 445
  initiative: 0
  speed: { land: 60, fly: 250, swim: 60, burrow: 30 }
  space: 20
  ac: { total: 38, touch: 6, flatFooted: 38, parts: [{ value: 32, source: natural }] }
  bab: 33
  grapple: 57
  attack: [{ name: bite, bonus: [41], dice: 4d6, flat: 12 }]
  fullAttack:
    - - { name: bite, bonus: [41], dice: 4d6, flat: 12 }
      - { name: claw, count: 2, bonus: [36], dice: 2d8, flat: 6 }
      - { name: wing, count: 2, bonus: [36], dice: 2d6, flat: 6 }
      - { name: tail slap, bonus: [36], dice: 2d8, flat: 18 }
  saves: { fort: 25, ref: 18, will: 20 }
  abilities: { str: 35, dex: 10, con: 25, int: 14, wis: 15, cha: 16 }
  skills:
    listen: 40
    spot: 40
    search: 38
    hide: 24
    move-silently: 36
    concentration: 43
    intimidate: 39
    sense-motive: 38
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
    - Great Cleave
    - Combat Reflexes
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.cold }
    - { stat: vulnerable.fire }
    - { stat: dr.magic, value: 20 }
    - { stat: sr, value: 25 }
  spellLike:
    - grants:
        - { spell: fog-cloud, perDay: 3, casterLevel: 11, dc: 15 }
        - { spell: gust-of-wind, perDay: 3, casterLevel: 11, dc: 15 }
        - spell: solid-fog
          perDay: 3
          casterLevel: 11
          dc: 18
          note: "freezing fog: it also coats the ground in ice, as grease"
        - { spell: wall-of-ice, perDay: 3, casterLevel: 11, dc: 17 }
  casts:
    - class: sorcerer
      level: 11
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
        - stoneskin
        - dimension-door
        - hold-monster
        - wall-of-force
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 60-ft cone that deals 11d6 cold damage (Reflex DC 33 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 60 }
        traits: [breath, cold]
        save: { type: ref, result: half, dc: 26 + @con }
        effects: [{ kind: damage, amount: 11d6, type: cold }]
  - slug: frightful-presence
    note:
      Within 330 ft; DC 29. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 330, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 26 + @cha }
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
      (Reflex DC 33 negates), and take 4d6+18 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small|vs:medium]
        save: { type: ref, result: negates, dc: 26 + @con }
        partial: true
        effects:
          - { kind: damage, amount: 4d6 + @str * 3 / 2, type: bludgeoning }
          - { kind: lasting, conditions: [pinned] }
  - name: Tail Sweep
    type: feat
    slug: tail-sweep
    icon: spiked-tail
    kind: special
    description: Its tail sweeps a half-circle of 30-ft radius. Creatures four or more sizes smaller take 2d6+18 damage
      (Reflex DC 33 half).
    actions:
      - intent: harm
        range: feet
        feet: 30
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: half, dc: 26 + @con }
        effects: [{ kind: damage, amount: 2d6 + @str * 3 / 2, type: bludgeoning }]
  - name: Icewalking
    type: feat
    slug: icewalking
    icon: snowflake-2
    kind: special
    description: It climbs icy surfaces as if by [spider climb](slug:spider-climb), and never slips on them.
  - keen-senses
  - blindsense
