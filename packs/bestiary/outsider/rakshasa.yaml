name: Rakshasa
type: npc
slug: rakshasa
icon: tiger-head
description: A tiger-headed fiend with backward hands, living in luxury behind a borrowed face. It thinks melee is beneath it.
printed:
  cr: 10
  size: medium
  creatureType: outsider
  subtypes: [native]
  alignment: le
  languages: Common, Infernal, Undercommon
  hitDice: [{ count: 7, die: 8 }]
  hp: 52
  initiative: 2
  speed: { land: 40 }
  space: 5
  ac: { total: 21, touch: 12, flatFooted: 19, parts: [{ value: 9, source: natural }] }
  bab: 7
  grapple: 8
  attack: [{ name: claw, bonus: [8], dice: 1d4, flat: 1 }]
  fullAttack:
    - [{ name: claw, count: 2, bonus: [8], dice: 1d4, flat: 1 }, { name: bite, bonus: [3], dice: 1d6 }]
  saves: { fort: 8, ref: 7, will: 6 }
  abilities: { str: 12, dex: 14, con: 16, int: 13, wis: 13, cha: 17 }
  skills:
    bluff: 17
    concentration: 13
    diplomacy: 7
    disguise: 17
    intimidate: 5
    listen: 13
    move-silently: 13
    perform-oratory: 13
    sense-motive: 11
    spellcraft: 11
    spot: 11
  feats: [Alertness, Combat Casting, Dodge]
  modifiers:
    - { stat: dr.good+piercing, value: 15 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: sr, value: 27 }
  casts:
    - class: sorcerer
      level: 7
      spells:
        - detect-magic
        - light
        - mage-hand
        - message
        - read-magic
        - resistance
        - touch-of-fatigue
        - charm-person
        - mage-armor
        - magic-missile
        - shield
        - silent-image
        - bears-endurance
        - invisibility
        - acid-arrow
        - haste
        - suggestion
items:
  - name: Detect Thoughts
    type: feat
    slug: detect-thoughts
    icon: telepathy
    kind: special
    description: It reads minds constantly, as by [detect thoughts](slug:detect-thoughts) at caster level 18 (Will DC 15 negates).
    actions:
      - area: { shape: cone, size: 60 }
        partial: true
        intent: harm
        traits: [divination, mind-affecting]
        save: { type: will, result: negates, dc: 12 + @cha }
  - { slug: change-shape, note: "Any humanoid, without its claws and bite." }
  - name: Deceiver
    type: feat
    slug: deceiver
    icon: duality-mask
    kind: special
    description: It has +10 on Disguise checks in a changed shape, and +4 on Bluff and Disguise against a mind it is reading.
    modifiers:
      - { stat: skill.disguise, value: 10, type: circumstance, note: in a changed shape }
      - { stat: skill.bluff, value: 4, type: circumstance, note: while reading their mind }
      - { stat: skill.disguise, value: 4, type: circumstance, note: while reading their mind }
