name: Red Dragon, Very Young
type: npc
slug: red-dragon-very-young
icon: dragon-breath
description: The greediest of dragons, and sure of itself. It uses tooth and claw on the weak, so that its fire won't
  spoil their treasure. This one is 6 to 15 years old. Its feats and skills are one choice of many. Its reach is 5 ft
  (10 ft with bite). It flies with poor maneuverability.
printed:
  cr: 5
  size: large
  creatureType: dragon
  subtypes: [fire]
  alignment: ce
  languages: Draconic
  hitDice: [{ count: 10, die: 12 }]
  hp: 95
  initiative: 0
  speed: { land: 40, fly: 150 }
  space: 10
  ac: { total: 18, touch: 9, flatFooted: 18, parts: [{ value: 9, source: natural }] }
  bab: 10
  grapple: 19
  attack: [{ name: bite, bonus: [14], dice: 2d6, flat: 5 }]
  fullAttack:
    - - { name: bite, bonus: [14], dice: 2d6, flat: 5 }
      - { name: claw, count: 2, bonus: [9], dice: 1d8, flat: 2 }
      - { name: wing, count: 2, bonus: [9], dice: 1d6, flat: 2 }
      - { name: tail slap, bonus: [9], dice: 1d8, flat: 7 }
  saves: { fort: 10, ref: 7, will: 8 }
  abilities: { str: 21, dex: 10, con: 17, int: 12, wis: 13, cha: 12 }
  skills: { listen: 16, spot: 16, search: 14, appraise: 14, bluff: 14, concentration: 16, intimidate: 16 }
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack]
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
    description: A 40-ft cone that deals 4d10 fire damage (Reflex DC 18 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 40 }
        traits: [breath, fire]
        save: { type: ref, result: half, dc: 15 + @con }
        effects: [{ kind: damage, amount: 4d10, type: fire }]
  - keen-senses
  - blindsense
