name: Red Dragon, Young
type: npc
slug: red-dragon-young
icon: dragon-breath
description: "The greediest of dragons, and sure of itself. It uses tooth and claw on the weak, so that its fire won't
  spoil their treasure. This one is 16 to 25 years old. Its feats, skills and spells are one choice of many: it can also
  learn cleric spells, and those of the Chaos, Evil and Fire domains. Its reach is 5 ft (10 ft with bite). It flies with
  poor maneuverability."
printed:
  cr: 7
  size: large
  creatureType: dragon
  subtypes: [fire]
  alignment: ce
  languages: Draconic
  hitDice: [{ count: 13, die: 12 }]
  hp: 123
  initiative: 0
  speed: { land: 40, fly: 150 }
  space: 10
  ac: { total: 21, touch: 9, flatFooted: 21, parts: [{ value: 12, source: natural }] }
  bab: 13
  grapple: 24
  attack: [{ name: bite, bonus: [19], dice: 2d6, flat: 7 }]
  fullAttack:
    - - { name: bite, bonus: [19], dice: 2d6, flat: 7 }
      - { name: claw, count: 2, bonus: [14], dice: 1d8, flat: 3 }
      - { name: wing, count: 2, bonus: [14], dice: 1d6, flat: 3 }
      - { name: tail slap, bonus: [14], dice: 1d8, flat: 10 }
  saves: { fort: 11, ref: 8, will: 9 }
  abilities: { str: 25, dex: 10, con: 17, int: 12, wis: 13, cha: 12 }
  skills: { listen: 19, spot: 19, search: 17, appraise: 17, bluff: 17, concentration: 19, intimidate: 19 }
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.fire }
    - { stat: vulnerable.cold }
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
    description: A 40-ft cone that deals 6d10 fire damage (Reflex DC 19 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 40 }
        traits: [breath, fire]
        save: { type: ref, result: half, dc: 16 + @con }
        effects: [{ kind: damage, amount: 6d10, type: fire }]
  - keen-senses
  - blindsense
