name: Phasm
type: npc
slug: phasm
icon: vile-fluid
description: "A whimsical, swirling blob that can become almost anything: something dreadful when cornered, something
  fast when hurt."
printed:
  cr: 7
  size: medium
  creatureType: aberration
  subtypes: [shapechanger]
  alignment: cn
  languages: Common
  hitDice: [{ count: 15, die: 8 }]
  hp: 97
  initiative: 6
  speed: { land: 30 }
  space: 5
  ac: { total: 17, touch: 12, flatFooted: 15, parts: [{ value: 5, source: natural }] }
  bab: 11
  grapple: 12
  attack: [{ name: slam, bonus: [12], dice: 1d3, flat: 1 }]
  fullAttack: [[{ name: slam, bonus: [12], dice: 1d3, flat: 1 }]]
  saves: { fort: 11, ref: 11, will: 11 }
  abilities: { str: 12, dex: 15, con: 15, int: 16, wis: 15, cha: 14 }
  skills:
    bluff: 20
    climb: 7
    craft-weaponsmithing: 12
    diplomacy: 12
    disguise: 20
    intimidate: 4
    knowledge-arcana: 18
    listen: 12
    spot: 12
    survival: 8
  feats: [Alertness, Blind-Fight, Combat Reflexes, Dodge, Improved Initiative, Mobility]
  modifiers: [{ stat: sense.scent }, { stat: sense.tremorsense, value: 60 }]
items:
  - slug: alternate-form
    note:
      Any Large or smaller shape, as by [polymorph](slug:polymorph) at caster level 15, with no healing. In such a shape
      it has +10 on Disguise checks.
    modifiers:
      - { stat: skill.disguise, value: 10, type: circumstance, note: in another shape }
  - name: Amorphous
    type: feat
    slug: amorphous
    icon: slime
    kind: special
    description:
      In its own shape it cannot be flanked, and is immune to critical hits, poison, sleep, paralysis, polymorph
      and stunning. Switch this on while it wears another shape, to lose these.
    toggle: switch
    modifiers:
      - { stat: immune.poison, when: ["!on"] }
      - { stat: immune.sleep, when: ["!on"] }
      - { stat: immune.paralysis, when: ["!on"] }
      - { stat: immune.polymorph, when: ["!on"] }
      - { stat: immune.stunned, when: ["!on"] }
      - { stat: immune.critical, when: ["!on"] }
      - { stat: immune.flanking, when: ["!on"] }
  - name: Resilient
    type: feat
    slug: resilient
    icon: shield
    kind: special
    description: Its Fortitude and Reflex saves include a +4 racial bonus.
  - { slug: telepathy, note: Out to 100 ft. }
  - scent
  - tremorsense
