name: Green Dragon, Young Adult
type: npc
slug: green-dragon-young-adult
icon: dragon-spiral
description: A forest dragon that stalks, bullies and questions its prey before it breathes corrosive gas. This one is
  51 to 100 years old. Its feats, skills and spells are one choice of many. Its reach is 5 ft (10 ft with bite). It
  flies with poor maneuverability.
printed:
  cr: 11
  size: large
  creatureType: dragon
  subtypes: [air]
  alignment: le
  languages: Draconic
  hitDice: [{ count: 17, die: 12 }]
  hp: 178
  initiative: 0
  speed: { land: 40, fly: 150, swim: 40 }
  space: 10
  ac: { total: 25, touch: 9, flatFooted: 25, parts: [{ value: 16, source: natural }] }
  bab: 17
  grapple: 27
  attack: [{ name: bite, bonus: [22], dice: 2d6, flat: 6 }]
  fullAttack:
    - - { name: bite, bonus: [22], dice: 2d6, flat: 6 }
      - { name: claw, count: 2, bonus: [17], dice: 1d8, flat: 3 }
      - { name: wing, count: 2, bonus: [17], dice: 1d6, flat: 3 }
      - { name: tail slap, bonus: [17], dice: 1d8, flat: 9 }
  saves: { fort: 14, ref: 10, will: 12 }
  abilities: { str: 23, dex: 10, con: 19, int: 14, wis: 15, cha: 14 }
  skills:
    listen: 24
    spot: 24
    search: 22
    bluff: 22
    hide: 16
    move-silently: 20
    concentration: 24
    intimidate: 24
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover, Cleave]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.acid }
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
    description: A 40-ft cone that deals 10d6 acid damage (Reflex DC 22 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 40 }
        traits: [breath, acid]
        save: { type: ref, result: half, dc: 18 + @con }
        effects: [{ kind: damage, amount: 10d6, type: acid }]
  - slug: frightful-presence
    note:
      Within 150 ft; DC 20. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 150, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 18 + @cha }
        effects:
          - { kind: lasting, conditions: [panicked], length: 4d6, unit: round, maxHd: 4 }
          - { kind: lasting, conditions: [shaken], length: 4d6, unit: round, minHd: 5, maxHd: "@level - 1" }
  - keen-senses
  - breathes-water
  - blindsense
