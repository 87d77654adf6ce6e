name: Black Dragon, Ancient
type: npc
slug: black-dragon-ancient
icon: spiked-dragon-head
description: A skull-faced dragon of the swamps, which ambushes from black water and spits acid. This one is 801 to
  1,000 years old. Its feats, skills and spells are one choice of many. Its reach is 10 ft (15 ft with bite). It flies
  with poor maneuverability.
printed:
  cr: 19
  size: huge
  creatureType: dragon
  subtypes: [water]
  alignment: ce
  languages: Draconic
  hitDice: [{ count: 31, die: 12 }]
  hp: 387
  initiative: 0
  speed: { land: 60, fly: 150, swim: 60 }
  space: 15
  ac: { total: 38, touch: 8, flatFooted: 38, parts: [{ value: 30, source: natural }] }
  bab: 31
  grapple: 50
  attack: [{ name: bite, bonus: [40], dice: 2d8, flat: 11 }]
  fullAttack:
    - - { name: bite, bonus: [40], dice: 2d8, flat: 11 }
      - { name: claw, count: 2, bonus: [35], dice: 2d6, flat: 5 }
      - { name: wing, count: 2, bonus: [35], dice: 1d8, flat: 5 }
      - { name: tail slap, bonus: [35], dice: 2d6, flat: 16 }
  saves: { fort: 23, ref: 17, will: 20 }
  abilities: { str: 33, dex: 10, con: 23, int: 16, wis: 17, cha: 16 }
  skills:
    listen: 39
    spot: 39
    search: 37
    hide: 26
    move-silently: 34
    concentration: 40
    intimidate: 37
    sense-motive: 37
    diplomacy: 39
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
    - { stat: sr, value: 25 }
  spellLike:
    - grants:
        - { spell: darkness, perDay: 3, casterLevel: 11, dc: 15, note: 100-ft radius }
        - { spell: insect-plague, perDay: 3, casterLevel: 11, dc: 18 }
        - { spell: plant-growth, perDay: 1, casterLevel: 11, dc: 16 }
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
    description: A 100-ft line that deals 20d4 acid damage (Reflex DC 31 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: line, size: 100 }
        traits: [breath, acid]
        save: { type: ref, result: half, dc: 25 + @con }
        effects: [{ kind: damage, amount: 20d4, type: acid }]
  - slug: frightful-presence
    note:
      Within 300 ft; DC 28. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 300, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 25 + @cha }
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
      (Reflex DC 31 negates), and take 2d8+16 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: negates, dc: 25 + @con }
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
      Once a day it fouls 10 cubic feet of water within 300 ft. Potions and liquids that are carried get a Will
      save (DC 28).
    uses: 1
    actions:
      - { cost: { by: uses }, intent: harm, save: { type: will, result: negates, dc: 25 + @cha, object: true } }
  - keen-senses
  - breathes-water
  - blindsense
