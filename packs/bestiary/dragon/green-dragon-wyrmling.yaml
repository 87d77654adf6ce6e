name: Green Dragon, Wyrmling
type: npc
slug: green-dragon-wyrmling
icon: dragon-spiral
description: A forest dragon that stalks, bullies and questions its prey before it breathes corrosive gas. This one is
  up to 5 years old. Its feats and skills are one choice of many. It flies with average maneuverability.
printed:
  cr: 3
  size: small
  creatureType: dragon
  subtypes: [air]
  alignment: le
  languages: Draconic
  hitDice: [{ count: 5, die: 12 }]
  hp: 37
  initiative: 0
  speed: { land: 40, fly: 100, swim: 40 }
  space: 5
  ac: { total: 15, touch: 11, flatFooted: 15, parts: [{ value: 4, source: natural }] }
  bab: 5
  grapple: 2
  attack: [{ name: bite, bonus: [7], dice: 1d6, flat: 1 }]
  fullAttack:
    - [{ name: bite, bonus: [7], dice: 1d6, flat: 1 }, { name: claw, count: 2, bonus: [2], dice: 1d4 }]
  saves: { fort: 5, ref: 4, will: 4 }
  abilities: { str: 13, dex: 10, con: 13, int: 10, wis: 11, cha: 10 }
  skills: { listen: 8, spot: 8, search: 8, bluff: 8, hide: 12, move-silently: 8 }
  feats: [Flyby Attack, Blind-Fight]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.acid }
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 20-ft cone that deals 2d6 acid damage (Reflex DC 13 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 20 }
        traits: [breath, acid]
        save: { type: ref, result: half, dc: 12 + @con }
        effects: [{ kind: damage, amount: 2d6, type: acid }]
  - keen-senses
  - breathes-water
  - blindsense
