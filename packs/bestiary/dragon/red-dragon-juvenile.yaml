name: Red Dragon, Juvenile
type: npc
slug: red-dragon-juvenile
icon: dragon-breath
description: "The greediest of dragons, and sure of itself. It uses tooth and claw on the weak, so that its fire won't
  spoil their treasure. This one is 26 to 50 years old. Its feats, skills and spells are one choice of many: it can also
  learn cleric spells, and those of the Chaos, Evil and Fire domains. Its reach is 5 ft (10 ft with bite). It flies with
  poor maneuverability."
printed:
  cr: 10
  size: large
  creatureType: dragon
  subtypes: [fire]
  alignment: ce
  languages: Draconic
  hitDice: [{ count: 16, die: 12 }]
  hp: 168
  initiative: 0
  speed: { land: 40, fly: 150 }
  space: 10
  ac: { total: 24, touch: 9, flatFooted: 24, parts: [{ value: 15, source: natural }] }
  bab: 16
  grapple: 29
  attack: [{ name: bite, bonus: [24], dice: 2d6, flat: 9 }]
  fullAttack:
    - - { name: bite, bonus: [24], dice: 2d6, flat: 9 }
      - { name: claw, count: 2, bonus: [19], dice: 1d8, flat: 4 }
      - { name: wing, count: 2, bonus: [19], dice: 1d6, flat: 4 }
      - { name: tail slap, bonus: [19], dice: 1d8, flat: 13 }
  saves: { fort: 14, ref: 10, will: 12 }
  abilities: { str: 29, dex: 10, con: 19, int: 14, wis: 15, cha: 14 }
  skills:
    listen: 23
    spot: 23
    search: 21
    appraise: 21
    bluff: 21
    concentration: 23
    intimidate: 23
    sense-motive: 21
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover, Cleave]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.fire }
    - { stat: vulnerable.cold }
  spellLike: [{ grants: [{ spell: locate-object, perDay: 4, casterLevel: 4, dc: 14 }] }]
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
    description: A 40-ft cone that deals 8d10 fire damage (Reflex DC 22 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 40 }
        traits: [breath, fire]
        save: { type: ref, result: half, dc: 18 + @con }
        effects: [{ kind: damage, amount: 8d10, type: fire }]
  - keen-senses
  - blindsense
