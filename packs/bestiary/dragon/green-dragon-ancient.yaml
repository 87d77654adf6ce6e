name: Green Dragon, Ancient
type: npc
slug: green-dragon-ancient
icon: dragon-spiral
description: A forest dragon that stalks, bullies and questions its prey before it breathes corrosive gas. This one is
  801 to 1,000 years old. Its feats, skills and spells are one choice of many. Its reach is 15 ft (20 ft with bite). It
  flies with clumsy maneuverability.
printed:
  cr: 21
  size: gargantuan
  creatureType: dragon
  subtypes: [air]
  alignment: le
  languages: Draconic
  hitDice: [{ count: 32, die: 12 }]
  hp: 432
  initiative: 0
  speed: { land: 40, fly: 200, swim: 40 }
  space: 20
  ac: { total: 37, touch: 6, flatFooted: 37, parts: [{ value: 31, source: natural }] }
  bab: 32
  grapple: 56
  attack: [{ name: bite, bonus: [40], dice: 4d6, flat: 12 }]
  fullAttack:
    - - { name: bite, bonus: [40], dice: 4d6, flat: 12 }
      - { name: claw, count: 2, bonus: [35], dice: 2d8, flat: 6 }
      - { name: wing, count: 2, bonus: [35], dice: 2d6, flat: 6 }
      - { name: tail slap, bonus: [35], dice: 2d8, flat: 18 }
  saves: { fort: 25, ref: 18, will: 23 }
  abilities: { str: 35, dex: 10, con: 25, int: 20, wis: 21, cha: 20 }
  skills:
    listen: 42
    spot: 42
    search: 40
    bluff: 40
    hide: 23
    move-silently: 35
    concentration: 42
    intimidate: 42
    sense-motive: 40
    diplomacy: 44
    knowledge-arcana: 40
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
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.acid }
    - { stat: dr.magic, value: 15 }
    - { stat: sr, value: 27 }
  spellLike:
    - grants:
        - { spell: suggestion, perDay: 3, casterLevel: 13, dc: 18 }
        - { spell: dominate-person, perDay: 3, casterLevel: 13, dc: 20 }
        - { spell: plant-growth, perDay: 1, casterLevel: 13, dc: 18 }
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
    description: A 60-ft cone that deals 20d6 acid damage (Reflex DC 33 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 60 }
        traits: [breath, acid]
        save: { type: ref, result: half, dc: 26 + @con }
        effects: [{ kind: damage, amount: 20d6, type: acid }]
  - slug: frightful-presence
    note:
      Within 300 ft; DC 31. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 300, centred: true }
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
  - keen-senses
  - breathes-water
  - blindsense
