name: Black Dragon, Adult
type: npc
slug: black-dragon-adult
icon: spiked-dragon-head
description: A skull-faced dragon of the swamps, which ambushes from black water and spits acid. This one is 101 to 200
  years old. Its feats, skills and spells are one choice of many. Its reach is 5 ft (10 ft with bite). It flies with
  poor maneuverability.
printed:
  cr: 11
  size: large
  creatureType: dragon
  subtypes: [water]
  alignment: ce
  languages: Draconic
  hitDice: [{ count: 19, die: 12 }]
  hp: 199
  initiative: 0
  speed: { land: 60, fly: 150, swim: 60 }
  space: 10
  ac: { total: 27, touch: 9, flatFooted: 27, parts: [{ value: 18, source: natural }] }
  bab: 19
  grapple: 29
  attack: [{ name: bite, bonus: [24], dice: 2d6, flat: 6 }]
  fullAttack:
    - - { name: bite, bonus: [24], dice: 2d6, flat: 6 }
      - { name: claw, count: 2, bonus: [19], dice: 1d8, flat: 3 }
      - { name: wing, count: 2, bonus: [19], dice: 1d6, flat: 3 }
      - { name: tail slap, bonus: [19], dice: 1d8, flat: 9 }
  saves: { fort: 15, ref: 11, will: 12 }
  abilities: { str: 23, dex: 10, con: 19, int: 12, wis: 13, cha: 12 }
  skills:
    listen: 25
    spot: 25
    search: 23
    hide: 18
    move-silently: 22
    concentration: 26
    intimidate: 23
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover, Cleave, Wingover]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.acid }
    - { stat: dr.magic, value: 5 }
    - { stat: sr, value: 18 }
  spellLike: [{ grants: [{ spell: darkness, perDay: 3, casterLevel: 6, dc: 13, note: 60-ft radius }] }]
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
    description: A 80-ft line that deals 12d4 acid damage (Reflex DC 23 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: line, size: 80 }
        traits: [breath, acid]
        save: { type: ref, result: half, dc: 19 + @con }
        effects: [{ kind: damage, amount: 12d4, type: acid }]
  - slug: frightful-presence
    note:
      Within 180 ft; DC 20. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 180, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 19 + @cha }
        effects:
          - { kind: lasting, conditions: [panicked], length: 4d6, unit: round, maxHd: 4 }
          - { kind: lasting, conditions: [shaken], length: 4d6, unit: round, minHd: 5, maxHd: "@level - 1" }
  - name: Corrupt Water
    type: feat
    slug: corrupt-water
    icon: magic-swirl
    kind: special
    description:
      Once a day it fouls 10 cubic feet of water within 180 ft. Potions and liquids that are carried get a Will
      save (DC 20).
    uses: 1
    actions:
      - { cost: { by: uses }, intent: harm, save: { type: will, result: negates, dc: 19 + @cha, object: true } }
  - keen-senses
  - breathes-water
  - blindsense
