name: Bralani
type: npc
slug: bralani
icon: whirlwind
description: A wild celestial of wind and sand, who fights like a desert nomad with scimitar and bow, or becomes a
  whirlwind. It flies with perfect maneuverability.
printed:
  cr: 6
  size: medium
  creatureType: outsider
  subtypes: [chaotic, extraplanar, good]
  alignment: cg
  languages: Celestial, Draconic, Infernal
  hitDice: [{ count: 6, die: 8 }]
  hp: 45
  initiative: 8
  speed: { land: 40, fly: 100 }
  space: 5
  ac: { total: 20, touch: 14, flatFooted: 16, parts: [{ value: 6, source: natural }] }
  bab: 6
  grapple: 10
  attack:
    - { name: +1 holy scimitar, bonus: [11], dice: 1d6, flat: 4, threat: 18 }
    - name: +1 holy composite longbow (+4 str bonus)
      bonus: [11]
      ranged: true
      dice: 1d8
      flat: 5
      multiplier: 3
    - { name: slam, bonus: [10], dice: 1d6, flat: 4 }
  fullAttack:
    - [{ name: +1 holy scimitar, bonus: [11, 6], dice: 1d6, flat: 4, threat: 18 }]
    - - name: +1 holy composite longbow (+4 str bonus)
        bonus: [11, 6]
        ranged: true
        dice: 1d8
        flat: 5
        multiplier: 3
    - [{ name: slam, bonus: [10], dice: 1d6, flat: 4 }]
  saves: { fort: 8, ref: 9, will: 7 }
  abilities: { str: 18, dex: 18, con: 17, int: 13, wis: 14, cha: 14 }
  skills:
    concentration: 12
    diplomacy: 4
    escape-artist: 13
    handle-animal: 11
    hide: 13
    jump: 10
    listen: 13
    move-silently: 13
    ride: 6
    sense-motive: 11
    spot: 13
    tumble: 13
    use-rope: 4
  feats: [Alertness, Blind-Fight, Improved Initiative]
  modifiers:
    - { stat: dr.cold-iron|evil, value: 10 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.electricity }
    - { stat: immune.petrification }
    - { stat: sense.lowLight }
    - { stat: resist.cold, value: 10 }
    - { stat: resist.fire, value: 10 }
    - { stat: sr, value: 17 }
  spellLike:
    - grants:
        - { spell: blur, casterLevel: 6 }
        - { spell: charm-person, casterLevel: 6, dc: 13 }
        - { spell: gust-of-wind, casterLevel: 6, dc: 14 }
        - { spell: mirror-image, casterLevel: 6 }
        - { spell: wind-wall, casterLevel: 6 }
        - { spell: lightning-bolt, perDay: 2, casterLevel: 6, dc: 15 }
        - { spell: cure-serious-wounds, perDay: 2, casterLevel: 6, dc: 15 }
items:
  - name: Tongues
    type: feat
    slug: tongues
    icon: conversation
    kind: special
    description: It can talk with anything that has a language, as if under a constant [tongues](slug:tongues).
  - name: Holy Weapons
    type: feat
    slug: holy-weapons
    icon: sparkles
    kind: special
    description: Its holy weapons deal 2d6 extra damage to evil creatures.
    modifiers: [{ stat: extraDamage.weapon, value: 2d6, when: [vs:evil, manufactured] }]
  - name: Whirlwind Blast
    type: feat
    slug: whirlwind-blast
    icon: bestial-fangs
    kind: special
    description: As a whirlwind it scours a 20-foot line for 3d6 damage (Reflex DC 16 half).
    actions:
      - intent: harm
        area: { shape: line, size: 20 }
        save: { type: ref, result: half, dc: 13 + @con }
        effects: [{ kind: damage, amount: 3d6 }]
  - slug: alternate-form
    note: A humanoid, which uses weapons but cannot fly, or a whirlwind, which flies, slams and blasts. Both have its
      spell-like abilities. It keeps its form when slain.
