name: Black Dragon, Old
type: npc
slug: black-dragon-old
icon: spiked-dragon-head
description: A skull-faced dragon of the swamps, which ambushes from black water and spits acid. This one is 401 to 600
  years old. Its feats, skills and spells are one choice of many. Its reach is 10 ft (15 ft with bite). It flies with
  poor maneuverability.
printed:
  cr: 16
  size: huge
  creatureType: dragon
  subtypes: [water]
  alignment: ce
  languages: Draconic
  hitDice: [{ count: 25, die: 12 }]
  hp: 287
  initiative: 0
  speed: { land: 60, fly: 150, swim: 60 }
  space: 15
  ac: { total: 32, touch: 8, flatFooted: 32, parts: [{ value: 24, source: natural }] }
  bab: 25
  grapple: 42
  attack: [{ name: bite, bonus: [32], dice: 2d8, flat: 9 }]
  fullAttack:
    - - { name: bite, bonus: [32], dice: 2d8, flat: 9 }
      - { name: claw, count: 2, bonus: [27], dice: 2d6, flat: 4 }
      - { name: wing, count: 2, bonus: [27], dice: 1d8, flat: 4 }
      - { name: tail slap, bonus: [27], dice: 2d6, flat: 13 }
  saves: { fort: 19, ref: 14, will: 16 }
  abilities: { str: 29, dex: 10, con: 21, int: 14, wis: 15, cha: 14 }
  skills:
    listen: 32
    spot: 32
    search: 30
    hide: 20
    move-silently: 28
    concentration: 33
    intimidate: 30
    sense-motive: 30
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
    - { stat: sr, value: 22 }
  spellLike:
    - grants:
        - { spell: darkness, perDay: 3, casterLevel: 8, dc: 14, note: 80-ft radius }
        - { spell: plant-growth, perDay: 1, casterLevel: 8, dc: 15 }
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
    description: A 100-ft line that deals 16d4 acid damage (Reflex DC 27 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: line, size: 100 }
        traits: [breath, acid]
        save: { type: ref, result: half, dc: 22 + @con }
        effects: [{ kind: damage, amount: 16d4, type: acid }]
  - slug: frightful-presence
    note:
      Within 240 ft; DC 24. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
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
  - name: Corrupt Water
    type: feat
    slug: corrupt-water
    icon: magic-swirl
    kind: special
    description:
      Once a day it fouls 10 cubic feet of water within 240 ft. Potions and liquids that are carried get a Will
      save (DC 24).
    uses: 1
    actions:
      - { cost: { by: uses }, intent: harm, save: { type: will, result: negates, dc: 22 + @cha, object: true } }
  - keen-senses
  - breathes-water
  - blindsense
