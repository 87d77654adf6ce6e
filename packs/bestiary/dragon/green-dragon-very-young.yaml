name: Green Dragon, Very Young
type: npc
slug: green-dragon-very-young
icon: dragon-spiral
description: A forest dragon that stalks, bullies and questions its prey before it breathes corrosive gas. This one is 6
  to 15 years old. Its feats and skills are one choice of many. It flies with poor maneuverability.
printed:
  cr: 4
  size: medium
  creatureType: dragon
  subtypes: [air]
  alignment: le
  languages: Draconic
  hitDice: [{ count: 8, die: 12 }]
  hp: 68
  initiative: 0
  speed: { land: 40, fly: 150, swim: 40 }
  space: 5
  ac: { total: 17, touch: 10, flatFooted: 17, parts: [{ value: 7, source: natural }] }
  bab: 8
  grapple: 10
  attack: [{ name: bite, bonus: [10], dice: 1d8, flat: 2 }]
  fullAttack:
    - - { name: bite, bonus: [10], dice: 1d8, flat: 2 }
      - { name: claw, count: 2, bonus: [5], dice: 1d6, flat: 1 }
      - { name: wing, count: 2, bonus: [5], dice: 1d4, flat: 1 }
  saves: { fort: 8, ref: 6, will: 6 }
  abilities: { str: 15, dex: 10, con: 15, int: 10, wis: 11, cha: 10 }
  skills: { listen: 13, spot: 13, search: 11, bluff: 11, hide: 11, move-silently: 11 }
  feats: [Flyby Attack, Blind-Fight, Alertness]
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
    description: A 30-ft cone that deals 4d6 acid damage (Reflex DC 16 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 30 }
        traits: [breath, acid]
        save: { type: ref, result: half, dc: 14 + @con }
        effects: [{ kind: damage, amount: 4d6, type: acid }]
  - keen-senses
  - breathes-water
  - blindsense
