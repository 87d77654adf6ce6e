name: Green Dragon, Very Old
type: npc
slug: green-dragon-very-old
icon: dragon-spiral
description: A forest dragon that stalks, bullies and questions its prey before it breathes corrosive gas. This one is
  601 to 800 years old. Its feats, skills and spells are one choice of many. Its reach is 10 ft (15 ft with bite). It
  flies with poor maneuverability.
printed:
  cr: 19
  size: huge
  creatureType: dragon
  subtypes: [air]
  alignment: le
  languages: Draconic
  hitDice: [{ count: 29, die: 12 }]
  hp: 362
  initiative: 0
  speed: { land: 40, fly: 150, swim: 40 }
  space: 15
  ac: { total: 36, touch: 8, flatFooted: 36, parts: [{ value: 28, source: natural }] }
  bab: 29
  grapple: 48
  attack: [{ name: bite, bonus: [38], dice: 2d8, flat: 11 }]
  fullAttack:
    - - { name: bite, bonus: [38], dice: 2d8, flat: 11 }
      - { name: claw, count: 2, bonus: [33], dice: 2d6, flat: 5 }
      - { name: wing, count: 2, bonus: [33], dice: 1d8, flat: 5 }
      - { name: tail slap, bonus: [33], dice: 2d6, flat: 16 }
  saves: { fort: 22, ref: 16, will: 20 }
  abilities: { str: 33, dex: 10, con: 23, int: 18, wis: 19, cha: 18 }
  skills:
    listen: 38
    spot: 38
    search: 36
    bluff: 36
    hide: 24
    move-silently: 32
    concentration: 38
    intimidate: 38
    sense-motive: 36
    diplomacy: 40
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
    - { stat: immune.acid }
    - { stat: dr.magic, value: 15 }
    - { stat: sr, value: 25 }
  spellLike:
    - grants:
        - { spell: suggestion, perDay: 3, casterLevel: 11, dc: 17 }
        - { spell: plant-growth, perDay: 1, casterLevel: 11, dc: 17 }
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
    description: A 50-ft cone that deals 18d6 acid damage (Reflex DC 30 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 50 }
        traits: [breath, acid]
        save: { type: ref, result: half, dc: 24 + @con }
        effects: [{ kind: damage, amount: 18d6, type: acid }]
  - slug: frightful-presence
    note:
      Within 270 ft; DC 28. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 270, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 24 + @cha }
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
      (Reflex DC 30 negates), and take 2d8+16 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: negates, dc: 24 + @con }
        partial: true
        effects:
          - { kind: damage, amount: 2d8 + @str * 3 / 2, type: bludgeoning }
          - { kind: lasting, conditions: [pinned] }
  - keen-senses
  - breathes-water
  - blindsense
