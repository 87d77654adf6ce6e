name: Dread Wraith
type: npc
slug: dread-wraith
icon: grim-reaper
description: An ancient, ogre-sized wraith that feels the living coming, darts from a wall to strike, and sinks back in.
  Its reach is 10 ft. It flies with good maneuverability.
printed:
  cr: 11
  size: large
  creatureType: undead
  subtypes: [incorporeal]
  alignment: le
  languages: Common, Infernal
  hitDice: [{ count: 16, die: 12 }]
  hp: 104
  initiative: 13
  speed: { fly: 60 }
  space: 10
  ac: { total: 25, touch: 25, flatFooted: 16, parts: [{ value: 7, source: deflection }] }
  bab: 8
  attack: [{ name: incorporeal touch, bonus: [16], touch: true, dice: 2d6, plus: [1d8 constitution drain] }]
  fullAttack:
    - [{ name: incorporeal touch, bonus: [16], touch: true, dice: 2d6, plus: [1d8 constitution drain] }]
  saves: { fort: 5, ref: 14, will: 14 }
  abilities: { str: null, dex: 28, con: null, int: 17, wis: 18, cha: 24 }
  skills:
    diplomacy: 9
    hide: 24
    intimidate: 26
    knowledge-religion: 22
    listen: 25
    search: 22
    sense-motive: 23
    spot: 25
    survival: 4
  feats:
    - Blind-Fight
    - Combat Reflexes
    - Dodge
    - Improved Natural Attack (incorporeal touch)
    - Mobility
    - Spring Attack
  bonusFeats: [Alertness, Improved Initiative]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - slug: ability-damage
    name: Constitution Drain
    note: By incorporeal touch. 1d8 Constitution drain (Fortitude DC 25 negates). It gains 5 temporary hit points.
    actions:
      - rides: hit
        when: [weapon:incorporeal-touch]
        intent: harm
        only: [vs:living]
        save: { type: fort, result: negates, dc: 18 + @cha }
        effects:
          - { kind: ability, ability: con, amount: 1d8, drain: true }
          - { kind: temp, amount: 5, to: caster }
  - { slug: create-spawn, note: A humanoid it kills rises in 1d4 rounds as a wraith under its command. }
  - { slug: sunlight-powerlessness, name: Daylight Powerlessness }
  - name: Lifesense
    type: feat
    slug: lifesense
    icon: heart-beats
    kind: special
    description: It locates living creatures within 60 ft as if by blindsight, and knows their health as by
      [deathwatch](slug:deathwatch).
  - unnatural-aura
