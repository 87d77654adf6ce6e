name: Black Dragon, Wyrm
type: npc
slug: black-dragon-wyrm
icon: spiked-dragon-head
description: A skull-faced dragon of the swamps, which ambushes from black water and spits acid. This one is 1,001 to
  1,200 years old. Its feats, skills and spells are one choice of many. Its reach is 15 ft (20 ft with bite). It flies
  with clumsy maneuverability.
printed:
  cr: 20
  size: gargantuan
  creatureType: dragon
  subtypes: [water]
  alignment: ce
  languages: Draconic
  hitDice: [{ count: 34, die: 12 }]
  hp: 459
  initiative: 0
  speed: { land: 60, fly: 200, swim: 60 }
  space: 20
  ac: { total: 39, touch: 6, flatFooted: 39, parts: [{ value: 33, source: natural }] }
  bab: 34
  grapple: 58
  attack: [{ name: bite, bonus: [42], dice: 4d6, flat: 12 }]
  fullAttack:
    - - { name: bite, bonus: [42], dice: 4d6, flat: 12 }
      - { name: claw, count: 2, bonus: [37], dice: 2d8, flat: 6 }
      - { name: wing, count: 2, bonus: [37], dice: 2d6, flat: 6 }
      - { name: tail slap, bonus: [37], dice: 2d8, flat: 18 }
  saves: { fort: 26, ref: 19, will: 23 }
  abilities: { str: 35, dex: 10, con: 25, int: 18, wis: 19, cha: 18 }
  skills:
    listen: 43
    spot: 43
    search: 41
    hide: 25
    move-silently: 37
    concentration: 44
    intimidate: 41
    sense-motive: 41
    diplomacy: 43
    knowledge-arcana: 41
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
    - { stat: sr, value: 26 }
  spellLike:
    - grants:
        - { spell: darkness, perDay: 3, casterLevel: 13, dc: 16, note: 110-ft radius }
        - { spell: insect-plague, perDay: 3, casterLevel: 13, dc: 19 }
        - { spell: plant-growth, perDay: 1, casterLevel: 13, dc: 17 }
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
    description: A 120-ft line that deals 22d4 acid damage (Reflex DC 34 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: line, size: 120 }
        traits: [breath, acid]
        save: { type: ref, result: half, dc: 27 + @con }
        effects: [{ kind: damage, amount: 22d4, type: acid }]
  - slug: frightful-presence
    note:
      Within 330 ft; DC 31. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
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
      (Reflex DC 34 negates), and take 4d6+18 damage each round that they stay so.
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
    description: Its tail sweeps a half-circle of 30-ft radius. Creatures four or more sizes smaller take 2d6+18 damage
      (Reflex DC 34 half).
    actions:
      - intent: harm
        range: feet
        feet: 30
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: half, dc: 27 + @con }
        effects: [{ kind: damage, amount: 2d6 + @str * 3 / 2, type: bludgeoning }]
  - name: Corrupt Water
    type: feat
    slug: corrupt-water
    icon: magic-swirl
    kind: special
    description:
      Once a day it fouls 10 cubic feet of water within 330 ft. Potions and liquids that are carried get a Will
      save (DC 31).
    uses: 1
    actions:
      - { cost: { by: uses }, intent: harm, save: { type: will, result: negates, dc: 27 + @cha, object: true } }
  - keen-senses
  - breathes-water
  - blindsense
