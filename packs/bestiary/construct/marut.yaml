name: Marut
type: npc
slug: marut
icon: robot-golem
description: A massive clockwork executioner, sent after those who cheat death. It walls off escape and walks in with
  thunder in one fist and lightning in the other. Its reach is 10 ft.
printed:
  cr: 15
  size: large
  creatureType: construct
  subtypes: [extraplanar, lawful]
  alignment: ln
  languages: Abyssal, Celestial, Infernal, and that of its first quarry
  hitDice: [{ count: 15, die: 10 }]
  hp: 112
  initiative: 1
  speed: { land: 30, base: 40 }
  space: 10
  ac:
    total: 34
    touch: 10
    flatFooted: 33
    parts: [{ value: 16, source: natural }, { value: 8, source: full plate armor }]
  bab: 11
  grapple: 27
  attack: [{ name: slam, bonus: [22], dice: 2d6, flat: 12, plus: [3d6 sonic or 3d6 electricity] }]
  fullAttack:
    - [{ name: slam, count: 2, bonus: [22], dice: 2d6, flat: 12, plus: [3d6 sonic or 3d6 electricity] }]
  saves: { fort: 7, ref: 6, will: 8 }
  abilities: { str: 35, dex: 13, con: null, int: 12, wis: 17, cha: 18 }
  skills:
    concentration: 13
    diplomacy: 6
    knowledge-religion: 10
    listen: 16
    search: 10
    sense-motive: 12
    spot: 16
    survival: 3
  feats:
    - Ability Focus (fists)
    - Awesome Blow
    - Combat Casting
    - Great Fortitude
    - Improved Bull Rush
    - Power Attack
  modifiers:
    - { stat: dr.chaotic, value: 15 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: fastHealing, value: 10 }
    - { stat: sense.lowLight }
    - { stat: sr, value: 25 }
  spellLike:
    - grants:
        - { spell: air-walk, casterLevel: 14 }
        - { spell: dimension-door, casterLevel: 14 }
        - { spell: fear, casterLevel: 14, dc: 18 }
        - { spell: command-greater, casterLevel: 14, dc: 19 }
        - { spell: dispel-magic-greater, casterLevel: 14 }
        - { spell: inflict-light-wounds-mass, casterLevel: 14, dc: 19 }
        - { spell: locate-creature, casterLevel: 14 }
        - { spell: true-seeing, casterLevel: 14 }
        - { spell: chain-lightning, perDay: 1, casterLevel: 14, dc: 20 }
        - { spell: circle-of-death, perDay: 1, casterLevel: 14, dc: 20 }
        - { spell: mark-of-justice, perDay: 1, casterLevel: 14 }
        - { spell: wall-of-force, perDay: 1, casterLevel: 14 }
        - { spell: earthquake, perDay: 1, casterLevel: 14, dc: 22, usesPer: week }
        - { spell: geas-quest, perDay: 1, casterLevel: 14, usesPer: week }
        - { spell: plane-shift, perDay: 1, casterLevel: 14, dc: 21, usesPer: week }
items:
  - { slug: fast-healing, note: It does not mend damage from chaotic weapons. }
  - name: Fists of Thunder and Lightning
    type: feat
    slug: fists-of-thunder-and-lightning
    icon: lightning-arc
    kind: special
    description:
      Its left fist adds 3d6 sonic damage and deafens for 2d6 rounds; its right adds 3d6 electricity and blinds
      for as long. A DC 31 Fortitude save negates the condition. After a slam hits, use the action for that fist.
    actions:
      - intent: harm
        name: Thunder
        time: free
        range: touch
        save: { type: fort, result: partial, dc: 19 + @str, object: true }
        traits: [sonic]
        effects:
          - { kind: damage, amount: 3d6, type: sonic, on: always }
          - { kind: lasting, conditions: [deafened], length: 2d6, unit: round, when: [vs:living] }
      - intent: harm
        name: Lightning
        time: free
        range: touch
        save: { type: fort, result: partial, dc: 19 + @str, object: true }
        traits: [electricity]
        effects:
          - { kind: damage, amount: 3d6, type: electricity, on: always }
          - { kind: lasting, conditions: [blinded], length: 2d6, unit: round, when: [vs:living] }
