name: Titan
type: npc
slug: titan
icon: thor-hammer
description: A wild demigod twenty-five feet tall, who shatters weapons with a vast hammer while hurling quickened
  lightning. Its reach is 15 ft.
printed:
  cr: 21
  size: huge
  creatureType: outsider
  subtypes: [chaotic, extraplanar]
  alignment: cn
  languages: Abyssal, Celestial, Common, Draconic, Giant
  hitDice: [{ count: 20, die: 8 }]
  hp: 370
  initiative: 1
  speed: { land: 40, base: 60 }
  space: 15
  ac:
    total: 38
    touch: 8
    flatFooted: 38
    parts: [{ value: 19, source: natural }, { value: 11, source: +4 half-plate armor }]
  bab: 20
  grapple: 44
  attack:
    - { name: gargantuan +3 adamantine warhammer, bonus: [37], dice: 4d6, flat: 27, multiplier: 3 }
    - { name: +3 javelin, bonus: [22], ranged: true, dice: 2d6, flat: 19 }
    - { name: slam, bonus: [34], dice: 1d8, flat: 16 }
  fullAttack:
    - - name: gargantuan +3 adamantine warhammer
        bonus: [37, 32, 27, 22]
        dice: 4d6
        flat: 27
        multiplier: 3
    - [{ name: +3 javelin, bonus: [22], ranged: true, dice: 2d6, flat: 19 }]
    - [{ name: slam, count: 2, bonus: [34], dice: 1d8, flat: 16 }]
  saves: { fort: 26, ref: 13, will: 21 }
  abilities: { str: 43, dex: 12, con: 39, int: 21, wis: 28, cha: 24 }
  skills:
    balance: 7
    bluff: 19
    climb: 22
    concentration: 37
    craft-weaponsmithing: 28
    diplomacy: 11
    disguise: 7
    heal: 20
    intimidate: 32
    jump: 38
    knowledge-arcana: 28
    listen: 32
    perform-oratory: 30
    sense-motive: 32
    search: 28
    spellcraft: 17
    spot: 32
    survival: 9
    swim: 16
  feats:
    - Awesome Blow
    - Blind-Fight
    - Cleave
    - Improved Bull Rush
    - Improved Sunder
    - Power Attack
    - Quicken Spell-Like Ability (chain lightning)
  modifiers: [{ stat: dr.lawful, value: 15 }, { stat: sense.darkvision, value: 60 }, { stat: sr, value: 32 }]
  spellLike:
    - grants:
        - { spell: chain-lightning, casterLevel: 20, dc: 23 }
        - { spell: charm-monster, casterLevel: 20, dc: 21 }
        - { spell: cure-critical-wounds, casterLevel: 20, dc: 21 }
        - { spell: fire-storm, casterLevel: 20, dc: 24 }
        - { spell: dispel-magic-greater, casterLevel: 20 }
        - { spell: hold-monster, casterLevel: 20, dc: 22 }
        - { spell: invisibility, casterLevel: 20 }
        - { spell: invisibility-purge, casterLevel: 20 }
        - { spell: levitate, casterLevel: 20 }
        - { spell: persistent-image, casterLevel: 20, dc: 22 }
        - { spell: polymorph, casterLevel: 20, note: "humanoid shapes, for 1 hour" }
        - { spell: daylight, casterLevel: 20, note: good or neutral titans }
        - { spell: holy-smite, casterLevel: 20, dc: 21, note: good or neutral titans }
        - { spell: remove-curse, casterLevel: 20, dc: 21, note: good or neutral titans }
        - { spell: bestow-curse, casterLevel: 20, dc: 21, note: evil titans }
        - { spell: deeper-darkness, casterLevel: 20, note: evil titans }
        - { spell: unholy-blight, casterLevel: 20, dc: 21, note: evil titans }
        - { spell: etherealness, perDay: 3, casterLevel: 20 }
        - { spell: word-of-chaos, perDay: 3, casterLevel: 20, dc: 22 }
        - { spell: summon-natures-ally-ix, perDay: 3, casterLevel: 20 }
        - { spell: gate, perDay: 1, casterLevel: 20 }
        - { spell: maze, perDay: 1, casterLevel: 20 }
        - { spell: meteor-swarm, perDay: 1, casterLevel: 20, dc: 26 }
        - { spell: restoration-greater, perDay: 1, casterLevel: 20, note: good or neutral titans }
        - { spell: crushing-hand, perDay: 1, casterLevel: 20, dc: 26, note: evil titans }
items:
  - name: Oversized Weapon
    type: feat
    slug: oversized-weapon
    icon: warhammer
    kind: special
    description: It wields a Gargantuan warhammer with no penalty.
