name: Blue Dragon, Very Old
type: npc
slug: blue-dragon-very-old
icon: dragon-head
description: "A desert dragon that crackles with static. It strikes from the sky or from under the sand, and is too
  proud to flee. This one is 601 to 800 years old. Its feats, skills and spells are one choice of many: it can also
  learn cleric spells, and those of the Air, Evil and Law domains. Its reach is 10 ft (15 ft with bite). It flies with
  poor maneuverability."
printed:
  cr: 19
  size: huge
  creatureType: dragon
  subtypes: [earth]
  alignment: le
  languages: Draconic
  hitDice: [{ count: 30, die: 12 }]
  hp: 375
  initiative: 0
  speed: { land: 40, fly: 150, burrow: 20 }
  space: 15
  ac: { total: 37, touch: 8, flatFooted: 37, parts: [{ value: 29, source: natural }] }
  bab: 30
  grapple: 49
  attack: [{ name: bite, bonus: [39], dice: 2d8, flat: 11 }]
  fullAttack:
    - - { name: bite, bonus: [39], dice: 2d8, flat: 11 }
      - { name: claw, count: 2, bonus: [34], dice: 2d6, flat: 5 }
      - { name: wing, count: 2, bonus: [34], dice: 1d8, flat: 5 }
      - { name: tail slap, bonus: [34], dice: 2d6, flat: 16 }
  saves: { fort: 23, ref: 17, will: 21 }
  abilities: { str: 33, dex: 10, con: 23, int: 18, wis: 19, cha: 18 }
  skills:
    listen: 39
    spot: 39
    search: 37
    bluff: 37
    hide: 25
    spellcraft: 37
    concentration: 39
    intimidate: 39
    sense-motive: 37
    diplomacy: 41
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
    - { stat: immune.electricity }
    - { stat: dr.magic, value: 15 }
    - { stat: sr, value: 25 }
  spellLike:
    - grants:
        - { spell: ventriloquism, perDay: 3, casterLevel: 11, dc: 15 }
        - { spell: hallucinatory-terrain, perDay: 1, casterLevel: 11, dc: 18 }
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
    description: A 100-ft line that deals 18d8 electricity damage (Reflex DC 31 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: line, size: 100 }
        traits: [breath, electricity]
        save: { type: ref, result: half, dc: 25 + @con }
        effects: [{ kind: damage, amount: 18d8, type: electricity }]
  - slug: frightful-presence
    note:
      Within 270 ft; DC 29. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 270, centred: true }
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
  - name: Create/Destroy Water
    type: feat
    slug: create-destroy-water
    icon: magic-swirl
    kind: special
    description:
      Three times a day it makes water as [create water](slug:create-water) does, or destroys as much. Potions
      and liquids that are carried get a Will save (DC 29).
    uses: 3
    actions: [{ cost: { by: uses }, save: { type: will, result: negates, dc: 25 + @cha, object: true } }]
  - name: Sound Imitation
    type: feat
    slug: sound-imitation
    icon: sound-waves
    kind: special
    description: It can mimic any voice or sound that it has heard. A Will save (DC 29) sees through it.
    actions: [{ intent: harm, targets: 12, save: { type: will, result: disbelief, dc: 25 + @cha } }]
  - keen-senses
  - blindsense
