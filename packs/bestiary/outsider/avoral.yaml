name: Avoral
type: npc
slug: avoral
icon: eagle-emblem
description: A hollow-boned celestial, half eagle, that can make out detail ten miles off. It uses its talons in flight
  and its wings only on the ground. It flies with good maneuverability.
printed:
  cr: 9
  size: medium
  creatureType: outsider
  subtypes: [extraplanar, good]
  alignment: ng
  languages: Celestial, Draconic, Infernal
  hitDice: [{ count: 7, die: 8 }]
  hp: 66
  initiative: 6
  speed: { land: 40, fly: 90 }
  space: 5
  ac: { total: 24, touch: 16, flatFooted: 18, parts: [{ value: 8, source: natural }] }
  bab: 7
  grapple: 9
  attack: [{ name: claw, bonus: [13], dice: 2d6, flat: 2 }, { name: wing, bonus: [13], dice: 2d8, flat: 2 }]
  fullAttack:
    - [{ name: claw, count: 2, bonus: [13], dice: 2d6, flat: 2 }]
    - [{ name: wing, count: 2, bonus: [13], dice: 2d8, flat: 2 }]
  saves: { fort: 10, ref: 11, will: 8 }
  abilities: { str: 15, dex: 23, con: 20, int: 15, wis: 16, cha: 16 }
  skills:
    bluff: 13
    concentration: 15
    diplomacy: 7
    disguise: 3
    handle-animal: 13
    hide: 16
    intimidate: 5
    knowledge-arcana: 12
    listen: 13
    move-silently: 16
    ride: 8
    sense-motive: 13
    spellcraft: 12
    spot: 21
  feats: [Empower Spell-Like Ability (magic missile), Flyby Attack, Weapon Finesse]
  modifiers:
    - { stat: dr.evil|silver, value: 10 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.electricity }
    - { stat: immune.petrification }
    - { stat: sense.lowLight }
    - { stat: resist.cold, value: 10 }
    - { stat: resist.sonic, value: 10 }
    - { stat: sr, value: 25 }
  spellLike:
    - grants:
        - { spell: aid, casterLevel: 8 }
        - { spell: blur, casterLevel: 8, note: self only }
        - { spell: command, casterLevel: 8, dc: 14 }
        - { spell: detect-magic, casterLevel: 8 }
        - { spell: dimension-door, casterLevel: 8 }
        - { spell: dispel-magic, casterLevel: 8 }
        - { spell: gust-of-wind, casterLevel: 8, dc: 15 }
        - { spell: hold-person, casterLevel: 8, dc: 16 }
        - { spell: light, casterLevel: 8 }
        - { spell: magic-circle-against-evil, casterLevel: 8, note: self only }
        - { spell: magic-missile, casterLevel: 8 }
        - { spell: see-invisibility, casterLevel: 8 }
        - { spell: lightning-bolt, perDay: 3, casterLevel: 8, dc: 16 }
items:
  - name: Fear Aura
    type: feat
    slug: fear-aura
    icon: terror
    kind: special
    description: Once a day it spreads [fear](slug:fear) for 20 feet around it (caster level 8, Will DC 17).
    actions:
      - intent: harm
        area: { shape: burst, size: 20, centred: true }
        only: [vs:living]
        save: { type: will, result: partial, dc: 14 + @cha }
        traits: [fear, mind-affecting]
        cost: { by: uses }
        effects:
          - { kind: lasting, conditions: [panicked], length: 8, unit: round }
          - { kind: lasting, conditions: [shaken], length: 1, unit: round, on: save }
    uses: 1
  - name: Lay on Hands
    type: feat
    slug: lay-on-hands
    icon: glowing-hands
    kind: special
    description: By touch it heals up to 66 hit points a day, shared out as it likes.
    actions:
      - intent: help
        range: touch
        cost: { by: uses, variable: true }
        effects: [{ kind: heal, amount: "@spent", positive: true }]
    uses: 66
  - name: Speak with Animals
    type: feat
    slug: speak-with-animals
    icon: sparkles
    kind: special
    description: It can [speak with animals](slug:speak-with-animals) silently, as a free action (caster level 8).
  - name: True Seeing
    type: feat
    slug: true-seeing
    icon: all-seeing-eye
    kind: special
    description:
      After a full round of concentration it has [true seeing](slug:true-seeing) (caster level 14) for as long as
      it concentrates.
    actions:
      - intent: help
        range: personal
        time: round
        duration: { kind: concentration }
        partial: true
        effects: [{ kind: lasting, modifiers: [{ stat: seeInvisible }, { stat: trueSight }] }]
