name: White Dragon, Great Wyrm
type: npc
slug: white-dragon-great-wyrm
icon: wyvern
description: A bestial dragon of the ice, which bursts out of snow or water, breathes, and falls on one victim. This one
  is over 1,200 years old. Its feats, skills and spells are one choice of many. Its reach is 15 ft (20 ft with bite). It
  flies with clumsy maneuverability.
printed:
  cr: 21
  size: gargantuan
  creatureType: dragon
  subtypes: [cold]
  alignment: ce
  languages: Draconic
  hitDice: [{ count: 36, die: 12 }]
  hp: 522
  initiative: 0
  speed: { land: 60, fly: 250, swim: 60, burrow: 30 }
  space: 20
  ac: { total: 41, touch: 6, flatFooted: 41, parts: [{ value: 35, source: natural }] }
  bab: 36
  grapple: 61
  attack: [{ name: bite, bonus: [45], dice: 4d6, flat: 13 }]
  fullAttack:
    - - { name: bite, bonus: [45], dice: 4d6, flat: 13 }
      - { name: claw, count: 2, bonus: [40], dice: 2d8, flat: 6 }
      - { name: wing, count: 2, bonus: [40], dice: 2d6, flat: 6 }
      - { name: tail slap, bonus: [40], dice: 2d8, flat: 19 }
  saves: { fort: 28, ref: 20, will: 24 }
  abilities: { str: 37, dex: 10, con: 27, int: 18, wis: 19, cha: 18 }
  skills:
    listen: 45
    spot: 45
    search: 43
    hide: 27
    move-silently: 39
    concentration: 47
    intimidate: 43
    sense-motive: 43
    diplomacy: 45
    knowledge-arcana: 43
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
    - Improved Overrun
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.cold }
    - { stat: vulnerable.fire }
    - { stat: dr.magic, value: 20 }
    - { stat: sr, value: 27 }
  spellLike:
    - grants:
        - { spell: fog-cloud, perDay: 3, casterLevel: 13, dc: 16 }
        - { spell: gust-of-wind, perDay: 3, casterLevel: 13, dc: 16 }
        - spell: solid-fog
          perDay: 3
          casterLevel: 13
          dc: 19
          note: "freezing fog: it also coats the ground in ice, as grease"
        - { spell: wall-of-ice, perDay: 3, casterLevel: 13, dc: 18 }
        - { spell: control-weather, perDay: 1, casterLevel: 13, dc: 21 }
  casts:
    - class: sorcerer
      level: 13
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
        - dispel-magic-greater
        - chain-lightning
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 60-ft cone that deals 12d6 cold damage (Reflex DC 36 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 60 }
        traits: [breath, cold]
        save: { type: ref, result: half, dc: 28 + @con }
        effects: [{ kind: damage, amount: 12d6, type: cold }]
  - slug: frightful-presence
    note:
      Within 360 ft; DC 32. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 360, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 28 + @cha }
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
      (Reflex DC 36 negates), and take 4d6+19 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small|vs:medium]
        save: { type: ref, result: negates, dc: 28 + @con }
        partial: true
        effects:
          - { kind: damage, amount: 4d6 + @str * 3 / 2, type: bludgeoning }
          - { kind: lasting, conditions: [pinned] }
  - name: Tail Sweep
    type: feat
    slug: tail-sweep
    icon: spiked-tail
    kind: special
    description: Its tail sweeps a half-circle of 30-ft radius. Creatures four or more sizes smaller take 2d6+19 damage
      (Reflex DC 36 half).
    actions:
      - intent: harm
        range: feet
        feet: 30
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: half, dc: 28 + @con }
        effects: [{ kind: damage, amount: 2d6 + @str * 3 / 2, type: bludgeoning }]
  - name: Icewalking
    type: feat
    slug: icewalking
    icon: snowflake-2
    kind: special
    description: It climbs icy surfaces as if by [spider climb](slug:spider-climb), and never slips on them.
  - keen-senses
  - blindsense
