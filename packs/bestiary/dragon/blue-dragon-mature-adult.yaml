name: Blue Dragon, Mature Adult
type: npc
slug: blue-dragon-mature-adult
icon: dragon-head
description: "A desert dragon that crackles with static. It strikes from the sky or from under the sand, and is too
  proud to flee. This one is 201 to 400 years old. Its feats, skills and spells are one choice of many: it can also
  learn cleric spells, and those of the Air, Evil and Law domains. Its reach is 10 ft (15 ft with bite). It flies with
  poor maneuverability."
printed:
  cr: 16
  size: huge
  creatureType: dragon
  subtypes: [earth]
  alignment: le
  languages: Draconic
  hitDice: [{ count: 24, die: 12 }]
  hp: 276
  initiative: 0
  speed: { land: 40, fly: 150, burrow: 20 }
  space: 15
  ac: { total: 31, touch: 8, flatFooted: 31, parts: [{ value: 23, source: natural }] }
  bab: 24
  grapple: 41
  attack: [{ name: bite, bonus: [31], dice: 2d8, flat: 9 }]
  fullAttack:
    - - { name: bite, bonus: [31], dice: 2d8, flat: 9 }
      - { name: claw, count: 2, bonus: [26], dice: 2d6, flat: 4 }
      - { name: wing, count: 2, bonus: [26], dice: 1d8, flat: 4 }
      - { name: tail slap, bonus: [26], dice: 2d6, flat: 13 }
  saves: { fort: 19, ref: 14, will: 17 }
  abilities: { str: 29, dex: 10, con: 21, int: 16, wis: 17, cha: 16 }
  skills:
    listen: 32
    spot: 32
    search: 30
    bluff: 30
    hide: 19
    spellcraft: 30
    concentration: 32
    intimidate: 32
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
    - { stat: immune.electricity }
    - { stat: dr.magic, value: 10 }
    - { stat: sr, value: 22 }
  spellLike: [{ grants: [{ spell: ventriloquism, perDay: 3, casterLevel: 7, dc: 14 }] }]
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
    description: A 100-ft line that deals 14d8 electricity damage (Reflex DC 27 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: line, size: 100 }
        traits: [breath, electricity]
        save: { type: ref, result: half, dc: 22 + @con }
        effects: [{ kind: damage, amount: 14d8, type: electricity }]
  - slug: frightful-presence
    note:
      Within 210 ft; DC 25. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 210, centred: true }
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
  - name: Create/Destroy Water
    type: feat
    slug: create-destroy-water
    icon: magic-swirl
    kind: special
    description:
      Three times a day it makes water as [create water](slug:create-water) does, or destroys as much. Potions
      and liquids that are carried get a Will save (DC 25).
    uses: 3
    actions: [{ cost: { by: uses }, save: { type: will, result: negates, dc: 22 + @cha, object: true } }]
  - name: Sound Imitation
    type: feat
    slug: sound-imitation
    icon: sound-waves
    kind: special
    description: It can mimic any voice or sound that it has heard. A Will save (DC 25) sees through it.
    actions: [{ intent: harm, targets: 12, save: { type: will, result: disbelief, dc: 22 + @cha } }]
  - keen-senses
  - blindsense
