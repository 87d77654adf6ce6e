name: Green Dragon, Young
type: npc
slug: green-dragon-young
icon: dragon-spiral
description: A forest dragon that stalks, bullies and questions its prey before it breathes corrosive gas. This one is
  16 to 25 years old. Its feats and skills are one choice of many. It flies with poor maneuverability.
printed:
  cr: 5
  size: medium
  creatureType: dragon
  subtypes: [air]
  alignment: le
  languages: Draconic
  hitDice: [{ count: 11, die: 12 }]
  hp: 93
  initiative: 0
  speed: { land: 40, fly: 150, swim: 40 }
  space: 5
  ac: { total: 20, touch: 10, flatFooted: 20, parts: [{ value: 10, source: natural }] }
  bab: 11
  grapple: 14
  attack: [{ name: bite, bonus: [14], dice: 1d8, flat: 3 }]
  fullAttack:
    - - { name: bite, bonus: [14], dice: 1d8, flat: 3 }
      - { name: claw, count: 2, bonus: [9], dice: 1d6, flat: 1 }
      - { name: wing, count: 2, bonus: [9], dice: 1d4, flat: 1 }
  saves: { fort: 9, ref: 7, will: 8 }
  abilities: { str: 17, dex: 10, con: 15, int: 12, wis: 13, cha: 12 }
  skills: { listen: 17, spot: 17, search: 15, bluff: 15, hide: 14, move-silently: 14, concentration: 16 }
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack]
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
    description: A 30-ft cone that deals 6d6 acid damage (Reflex DC 17 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 30 }
        traits: [breath, acid]
        save: { type: ref, result: half, dc: 15 + @con }
        effects: [{ kind: damage, amount: 6d6, type: acid }]
  - keen-senses
  - breathes-water
  - blindsense
