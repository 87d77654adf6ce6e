name: Blue Dragon, Young Adult
type: npc
slug: blue-dragon-young-adult
icon: dragon-head
description: "A desert dragon that crackles with static. It strikes from the sky or from under the sand, and is too
  proud to flee. This one is 51 to 100 years old. Its feats, skills and spells are one choice of many: it can also learn
  cleric spells, and those of the Air, Evil and Law domains. Its reach is 5 ft (10 ft with bite). It flies with poor
  maneuverability."
printed:
  cr: 11
  size: large
  creatureType: dragon
  subtypes: [earth]
  alignment: le
  languages: Draconic
  hitDice: [{ count: 18, die: 12 }]
  hp: 189
  initiative: 0
  speed: { land: 40, fly: 150, burrow: 20 }
  space: 10
  ac: { total: 26, touch: 9, flatFooted: 26, parts: [{ value: 17, source: natural }] }
  bab: 18
  grapple: 28
  attack: [{ name: bite, bonus: [23], dice: 2d6, flat: 6 }]
  fullAttack:
    - - { name: bite, bonus: [23], dice: 2d6, flat: 6 }
      - { name: claw, count: 2, bonus: [18], dice: 1d8, flat: 3 }
      - { name: wing, count: 2, bonus: [18], dice: 1d6, flat: 3 }
      - { name: tail slap, bonus: [18], dice: 1d8, flat: 9 }
  saves: { fort: 15, ref: 11, will: 13 }
  abilities: { str: 23, dex: 10, con: 19, int: 14, wis: 15, cha: 14 }
  skills:
    listen: 25
    spot: 25
    search: 23
    bluff: 23
    hide: 17
    spellcraft: 23
    concentration: 25
    intimidate: 25
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover, Cleave, Wingover]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.electricity }
    - { stat: dr.magic, value: 5 }
    - { stat: sr, value: 19 }
  casts:
    - class: sorcerer
      level: 3
      spells: [detect-magic, read-magic, mage-hand, ghost-sound, mage-armor, shield, magic-missile]
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 80-ft line that deals 10d8 electricity damage (Reflex DC 23 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: line, size: 80 }
        traits: [breath, electricity]
        save: { type: ref, result: half, dc: 19 + @con }
        effects: [{ kind: damage, amount: 10d8, type: electricity }]
  - slug: frightful-presence
    note:
      Within 150 ft; DC 21. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 150, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 19 + @cha }
        effects:
          - { kind: lasting, conditions: [panicked], length: 4d6, unit: round, maxHd: 4 }
          - { kind: lasting, conditions: [shaken], length: 4d6, unit: round, minHd: 5, maxHd: "@level - 1" }
  - name: Create/Destroy Water
    type: feat
    slug: create-destroy-water
    icon: magic-swirl
    kind: special
    description:
      Three times a day it makes water as [create water](slug:create-water) does, or destroys as much. Potions
      and liquids that are carried get a Will save (DC 21).
    uses: 3
    actions: [{ cost: { by: uses }, save: { type: will, result: negates, dc: 19 + @cha, object: true } }]
  - name: Sound Imitation
    type: feat
    slug: sound-imitation
    icon: sound-waves
    kind: special
    description: It can mimic any voice or sound that it has heard. A Will save (DC 21) sees through it.
    actions: [{ intent: harm, targets: 12, save: { type: will, result: disbelief, dc: 19 + @cha } }]
  - keen-senses
  - blindsense
