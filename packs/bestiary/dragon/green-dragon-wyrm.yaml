name: Green Dragon, Wyrm
type: npc
slug: green-dragon-wyrm
icon: dragon-spiral
description: A forest dragon that stalks, bullies and questions its prey before it breathes corrosive gas. This one is
  1,001 to 1,200 years old. Its feats, skills and spells are one choice of many. Its reach is 15 ft (20 ft with bite).
  It flies with clumsy maneuverability.
printed:
  cr: 22
  size: gargantuan
  creatureType: dragon
  subtypes: [air]
  alignment: le
  languages: Draconic
  hitDice: [{ count: 35, die: 12 }]
  hp: 507
  initiative: 0
  speed: { land: 40, fly: 200, swim: 40 }
  space: 20
  ac: { total: 40, touch: 6, flatFooted: 40, parts: [{ value: 34, source: natural }] }
  bab: 35
  grapple: 60
  attack: [{ name: bite, bonus: [44], dice: 4d6, flat: 13 }]
  fullAttack:
    - - { name: bite, bonus: [44], dice: 4d6, flat: 13 }
      - { name: claw, count: 2, bonus: [39], dice: 2d8, flat: 6 }
      - { name: wing, count: 2, bonus: [39], dice: 2d6, flat: 6 }
      - { name: tail slap, bonus: [39], dice: 2d8, flat: 19 }
  saves: { fort: 27, ref: 19, will: 24 }
  abilities: { str: 37, dex: 10, con: 27, int: 20, wis: 21, cha: 20 }
  skills:
    listen: 45
    spot: 45
    search: 43
    bluff: 43
    hide: 26
    move-silently: 38
    concentration: 46
    intimidate: 45
    sense-motive: 43
    diplomacy: 47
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
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.acid }
    - { stat: dr.magic, value: 20 }
    - { stat: sr, value: 28 }
  spellLike:
    - grants:
        - { spell: suggestion, perDay: 3, casterLevel: 15, dc: 18 }
        - { spell: dominate-person, perDay: 3, casterLevel: 15, dc: 20 }
        - { spell: plant-growth, perDay: 1, casterLevel: 15, dc: 18 }
  casts:
    - class: sorcerer
      level: 15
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
        - spell-turning
        - teleport-greater
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 60-ft cone that deals 22d6 acid damage (Reflex DC 35 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 60 }
        traits: [breath, acid]
        save: { type: ref, result: half, dc: 27 + @con }
        effects: [{ kind: damage, amount: 22d6, type: acid }]
  - slug: frightful-presence
    note:
      Within 330 ft; DC 32. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 330, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 27 + @cha }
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
      (Reflex DC 35 negates), and take 4d6+19 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small|vs:medium]
        save: { type: ref, result: negates, dc: 27 + @con }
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
      (Reflex DC 35 half).
    actions:
      - intent: harm
        range: feet
        feet: 30
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: half, dc: 27 + @con }
        effects: [{ kind: damage, amount: 2d6 + @str * 3 / 2, type: bludgeoning }]
  - keen-senses
  - breathes-water
  - blindsense
