name: Red Dragon, Wyrmling
type: npc
slug: red-dragon-wyrmling
icon: dragon-breath
description: The greediest of dragons, and sure of itself. It uses tooth and claw on the weak, so that its fire won't
  spoil their treasure. This one is up to 5 years old. Its feats and skills are one choice of many. It flies with poor
  maneuverability.
printed:
  cr: 4
  size: medium
  creatureType: dragon
  subtypes: [fire]
  alignment: ce
  languages: Draconic
  hitDice: [{ count: 7, die: 12 }]
  hp: 59
  initiative: 0
  speed: { land: 40, fly: 150 }
  space: 5
  ac: { total: 16, touch: 10, flatFooted: 16, parts: [{ value: 6, source: natural }] }
  bab: 7
  grapple: 10
  attack: [{ name: bite, bonus: [10], dice: 1d8, flat: 3 }]
  fullAttack:
    - - { name: bite, bonus: [10], dice: 1d8, flat: 3 }
      - { name: claw, count: 2, bonus: [5], dice: 1d6, flat: 1 }
      - { name: wing, count: 2, bonus: [5], dice: 1d4, flat: 1 }
  saves: { fort: 7, ref: 5, will: 5 }
  abilities: { str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 10 }
  skills: { listen: 12, spot: 12, search: 10, appraise: 10, bluff: 10, concentration: 12 }
  feats: [Flyby Attack, Blind-Fight, Alertness]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.fire }
    - { stat: vulnerable.cold }
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 30-ft cone that deals 2d10 fire damage (Reflex DC 15 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 30 }
        traits: [breath, fire]
        save: { type: ref, result: half, dc: 13 + @con }
        effects: [{ kind: damage, amount: 2d10, type: fire }]
  - keen-senses
  - blindsense
