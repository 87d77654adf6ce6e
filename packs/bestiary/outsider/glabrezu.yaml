name: Glabrezu
type: npc
slug: glabrezu
icon: pincers
description: A towering, four-armed demon with great pincers, which tempts mortals with wealth and power. When
  bargaining fails it confuses and crushes them. Its reach is 15 ft.
printed:
  cr: 13
  size: huge
  creatureType: outsider
  subtypes: [chaotic, extraplanar, evil, demon]
  alignment: ce
  languages: Abyssal, Celestial, Draconic
  hitDice: [{ count: 12, die: 8 }]
  hp: 174
  initiative: 0
  speed: { land: 40 }
  space: 15
  ac: { total: 27, touch: 8, flatFooted: 27, parts: [{ value: 19, source: natural }] }
  bab: 12
  grapple: 30
  attack: [{ name: pincers, bonus: [20], dice: 2d8, flat: 10 }]
  fullAttack:
    - - { name: pincer, count: 2, bonus: [20], dice: 2d8, flat: 10 }
      - { name: claw, count: 2, bonus: [18], dice: 1d6, flat: 5 }
      - { name: bite, bonus: [18], dice: 1d8, flat: 5 }
  saves: { fort: 18, ref: 8, will: 11 }
  abilities: { str: 31, dex: 10, con: 31, int: 16, wis: 16, cha: 20 }
  skills:
    bluff: 22
    concentration: 25
    diplomacy: 9
    disguise: 5
    intimidate: 24
    knowledge-arcana: 18
    knowledge-planes: 18
    listen: 26
    move-silently: 18
    search: 18
    sense-motive: 18
    spellcraft: 18
    spot: 26
    survival: 3
  feats: [Cleave, Great Cleave, Multiattack, Persuasive, Power Attack]
  modifiers:
    - { stat: dr.good, value: 10 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.electricity }
    - { stat: immune.poison }
    - { stat: resist.acid, value: 10 }
    - { stat: resist.cold, value: 10 }
    - { stat: resist.fire, value: 10 }
    - { stat: sr, value: 21 }
  spellLike:
    - grants:
        - { spell: chaos-hammer, casterLevel: 14, dc: 19 }
        - { spell: confusion, casterLevel: 14, dc: 19 }
        - { spell: dispel-magic, casterLevel: 14 }
        - { spell: mirror-image, casterLevel: 14 }
        - { spell: reverse-gravity, casterLevel: 14, dc: 22 }
        - { spell: teleport-greater, casterLevel: 14, note: self and 50 lb only }
        - { spell: unholy-blight, casterLevel: 14, dc: 19 }
        - { spell: power-word-stun, perDay: 1, casterLevel: 14 }
        - spell: wish
          perDay: 1
          casterLevel: 14
          note: once a month; for a mortal humanoid and at an evil price
items:
  - { slug: telepathy, note: Range 100 feet. }
  - name: True Seeing
    type: feat
    slug: true-seeing
    icon: all-seeing-eye
    kind: special
    description: It always has [true seeing](slug:true-seeing) (caster level 14).
    modifiers: [{ stat: seeInvisible }, { stat: trueSight }]
  - { slug: improved-grab, note: "With a pincer, against a Medium or smaller foe." }
  - slug: summon
    name: Summon Demon
    note: 4d10 dretches or 1d2 vrocks (50%), or one glabrezu (20%).
    actions: [{ cost: { by: uses }, traits: [summoning] }]
    uses: 1
