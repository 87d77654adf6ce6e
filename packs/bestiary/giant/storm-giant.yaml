name: Storm Giant
type: npc
slug: storm-giant
icon: lightning-storm
description: A thoughtful giant 21 feet tall, who commands the weather and draws a bow with a 180-foot increment. Its
  reach is 15 ft.
printed:
  cr: 13
  size: huge
  creatureType: giant
  alignment: cg
  languages: Common, Giant
  hitDice: [{ count: 19, die: 8 }]
  hp: 199
  initiative: 2
  speed: { land: 35, base: 50, swim: 30 }
  space: 15
  ac:
    total: 27
    touch: 10
    flatFooted: 25
    parts: [{ value: 12, source: natural }, { value: 5, source: breastplate }]
  bab: 14
  grapple: 36
  attack:
    - { name: greatsword, bonus: [26], dice: 4d6, flat: 21, threat: 19 }
    - { name: slam, bonus: [26], dice: 1d6, flat: 14 }
    - name: composite longbow (+14 str bonus)
      bonus: [14]
      ranged: true
      dice: 3d6
      flat: 14
      multiplier: 3
  fullAttack:
    - [{ name: greatsword, bonus: [26, 21, 16], dice: 4d6, flat: 21, threat: 19 }]
    - [{ name: slam, count: 2, bonus: [26], dice: 1d6, flat: 14 }]
    - - name: composite longbow (+14 str bonus)
        bonus: [14, 9, 4]
        ranged: true
        dice: 3d6
        flat: 14
        multiplier: 3
  saves: { fort: 17, ref: 8, will: 13 }
  abilities: { str: 39, dex: 14, con: 23, int: 16, wis: 20, cha: 15 }
  skills:
    climb: 20
    concentration: 26
    craft-weaponsmithing: 13
    diplomacy: 4
    intimidate: 12
    jump: 24
    listen: 15
    perform-sing: 12
    sense-motive: 15
    spot: 25
    swim: 18
  feats:
    - Awesome Blow
    - Cleave
    - Combat Reflexes
    - Improved Bull Rush
    - Improved Sunder
    - Iron Will
    - Power Attack
  modifiers: [{ stat: immune.electricity }, { stat: sense.lowLight }]
  spellLike:
    - grants:
        - { spell: call-lightning, perDay: 1, casterLevel: 15, dc: 15 }
        - { spell: chain-lightning, perDay: 1, casterLevel: 15, dc: 18 }
    - name: Mastery of the Sky
      grants:
        - { spell: control-weather, perDay: 2, casterLevel: 20 }
        - { spell: levitate, perDay: 2, casterLevel: 20 }
items:
  - name: Freedom of Movement
    type: feat
    slug: freedom-of-movement
    icon: sparkles
    kind: special
    description:
      It always has [freedom of movement](slug:freedom-of-movement) (caster level 20). If that is dispelled, a
      free action on its turn restores it.
    modifiers:
      - { stat: immune.binding }
      - { stat: immune.paralysis }
      - { stat: immune.paralyzed }
      - { stat: immune.entangled }
  - rock-catching
  - breathes-water
weapons: { longbow-composite: { increment: 180 } }
