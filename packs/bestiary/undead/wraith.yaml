name: Wraith
type: npc
slug: wraith
icon: haunting
description: A hooded shape of darkness and spite, whose touch withers the living. It flies with good maneuverability.
printed:
  cr: 5
  size: medium
  creatureType: undead
  subtypes: [incorporeal]
  alignment: le
  languages: Common, Infernal
  hitDice: [{ count: 5, die: 12 }]
  hp: 32
  initiative: 7
  speed: { fly: 60 }
  space: 5
  ac: { total: 15, touch: 15, flatFooted: 12, parts: [{ value: 2, source: deflection }] }
  bab: 2
  attack: [{ name: incorporeal touch, bonus: [5], touch: true, dice: 1d4, plus: [1d6 constitution drain] }]
  fullAttack:
    - [{ name: incorporeal touch, bonus: [5], touch: true, dice: 1d4, plus: [1d6 constitution drain] }]
  saves: { fort: 1, ref: 4, will: 6 }
  abilities: { str: null, dex: 16, con: null, int: 14, wis: 14, cha: 15 }
  skills:
    diplomacy: 6
    hide: 11
    intimidate: 10
    listen: 12
    search: 10
    sense-motive: 8
    spot: 12
    survival: 2
  feats: [Blind-Fight, Combat Reflexes]
  bonusFeats: [Alertness, Improved Initiative]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: turnResistance, value: 2 }]
items:
  - slug: ability-damage
    name: Constitution Drain
    note: By incorporeal touch. 1d6 Constitution drain (Fortitude DC 14 negates). It gains 5 temporary hit points.
    actions:
      - rides: hit
        when: [weapon:incorporeal-touch]
        intent: harm
        only: [vs:living]
        save: { type: fort, result: negates, dc: 12 + @cha }
        effects:
          - { kind: ability, ability: con, amount: 1d6, drain: true }
          - { kind: temp, amount: 5, to: caster }
  - { slug: create-spawn, note: A humanoid it kills rises in 1d4 rounds as a wraith under its command. }
  - { slug: sunlight-powerlessness, name: Daylight Powerlessness }
  - unnatural-aura
