name: Green Dragon, Juvenile
type: npc
slug: green-dragon-juvenile
icon: dragon-spiral
description: A forest dragon that stalks, bullies and questions its prey before it breathes corrosive gas. This one is
  26 to 50 years old. Its feats, skills and spells are one choice of many. Its reach is 5 ft (10 ft with bite). It flies
  with poor maneuverability.
printed:
  cr: 8
  size: large
  creatureType: dragon
  subtypes: [air]
  alignment: le
  languages: Draconic
  hitDice: [{ count: 14, die: 12 }]
  hp: 133
  initiative: 0
  speed: { land: 40, fly: 150, swim: 40 }
  space: 10
  ac: { total: 22, touch: 9, flatFooted: 22, parts: [{ value: 13, source: natural }] }
  bab: 14
  grapple: 22
  attack: [{ name: bite, bonus: [17], dice: 2d6, flat: 4 }]
  fullAttack:
    - - { name: bite, bonus: [17], dice: 2d6, flat: 4 }
      - { name: claw, count: 2, bonus: [12], dice: 1d8, flat: 2 }
      - { name: wing, count: 2, bonus: [12], dice: 1d6, flat: 2 }
      - { name: tail slap, bonus: [12], dice: 1d8, flat: 6 }
  saves: { fort: 12, ref: 9, will: 11 }
  abilities: { str: 19, dex: 10, con: 17, int: 14, wis: 15, cha: 14 }
  skills:
    listen: 21
    spot: 21
    search: 19
    bluff: 19
    hide: 13
    move-silently: 17
    concentration: 20
    intimidate: 21
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.acid }
  casts:
    - class: sorcerer
      level: 1
      spells: [detect-magic, read-magic, mage-hand, ghost-sound, mage-armor, shield]
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 40-ft cone that deals 8d6 acid damage (Reflex DC 20 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 40 }
        traits: [breath, acid]
        save: { type: ref, result: half, dc: 17 + @con }
        effects: [{ kind: damage, amount: 8d6, type: acid }]
  - keen-senses
  - breathes-water
  - blindsense
