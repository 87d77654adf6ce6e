name: Green Dragon, Old
type: npc
slug: green-dragon-old
icon: dragon-spiral
description: A forest dragon that stalks, bullies and questions its prey before it breathes corrosive gas. This one is
  401 to 600 years old. Its feats, skills and spells are one choice of many. Its reach is 10 ft (15 ft with bite). It
  flies with poor maneuverability.
printed:
  cr: 18
  size: huge
  creatureType: dragon
  subtypes: [air]
  alignment: le
  languages: Draconic
  hitDice: [{ count: 26, die: 12 }]
  hp: 325
  initiative: 0
  speed: { land: 40, fly: 150, swim: 40 }
  space: 15
  ac: { total: 33, touch: 8, flatFooted: 33, parts: [{ value: 25, source: natural }] }
  bab: 26
  grapple: 44
  attack: [{ name: bite, bonus: [34], dice: 2d8, flat: 10 }]
  fullAttack:
    - - { name: bite, bonus: [34], dice: 2d8, flat: 10 }
      - { name: claw, count: 2, bonus: [29], dice: 2d6, flat: 5 }
      - { name: wing, count: 2, bonus: [29], dice: 1d8, flat: 5 }
      - { name: tail slap, bonus: [29], dice: 2d6, flat: 15 }
  saves: { fort: 21, ref: 15, will: 19 }
  abilities: { str: 31, dex: 10, con: 23, int: 18, wis: 19, cha: 18 }
  skills:
    listen: 35
    spot: 35
    search: 33
    bluff: 33
    hide: 21
    move-silently: 29
    concentration: 35
    intimidate: 35
    sense-motive: 33
    diplomacy: 37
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
    - { stat: immune.acid }
    - { stat: dr.magic, value: 10 }
    - { stat: sr, value: 24 }
  spellLike:
    - grants:
        - { spell: suggestion, perDay: 3, casterLevel: 9, dc: 17 }
        - { spell: plant-growth, perDay: 1, casterLevel: 9, dc: 17 }
  casts:
    - class: sorcerer
      level: 9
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
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 50-ft cone that deals 16d6 acid damage (Reflex DC 29 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 50 }
        traits: [breath, acid]
        save: { type: ref, result: half, dc: 23 + @con }
        effects: [{ kind: damage, amount: 16d6, type: acid }]
  - slug: frightful-presence
    note:
      Within 240 ft; DC 27. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 240, centred: true }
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
  - keen-senses
  - breathes-water
  - blindsense
