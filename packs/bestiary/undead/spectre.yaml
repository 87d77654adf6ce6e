name: Spectre
type: npc
slug: spectre
icon: spectre
description: The translucent image of someone who died by violence. It strikes through walls with a touch that tears
  away life. It flies with perfect maneuverability.
printed:
  cr: 7
  size: medium
  creatureType: undead
  subtypes: [incorporeal]
  alignment: le
  hitDice: [{ count: 7, die: 12 }]
  hp: 45
  initiative: 7
  speed: { land: 40, fly: 80 }
  space: 5
  ac: { total: 15, touch: 15, flatFooted: 13, parts: [{ value: 2, source: deflection }] }
  bab: 3
  attack: [{ name: incorporeal touch, bonus: [6], touch: true, dice: 1d8, plus: [energy drain] }]
  fullAttack: [[{ name: incorporeal touch, bonus: [6], touch: true, dice: 1d8, plus: [energy drain] }]]
  saves: { fort: 2, ref: 5, will: 7 }
  abilities: { str: null, dex: 16, con: null, int: 14, wis: 14, cha: 15 }
  skills: { hide: 13, intimidate: 12, knowledge-religion: 12, listen: 14, search: 12, spot: 14, survival: 2 }
  feats: [Alertness, Blind-Fight, Improved Initiative]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: turnResistance, value: 2 }]
items:
  - slug: draining-touch
    note: By incorporeal touch. 2 negative levels; the later save is DC 15.
    actions:
      - rides: hit
        when: [weapon:incorporeal-touch, "!critical"]
        intent: harm
        only: [vs:living]
        traits: [energy-drain]
        effects: [{ kind: levels, amount: 2 }, { kind: temp, amount: 10, to: caster }]
        duration: { kind: timed, length: 1, unit: hour }
      - rides: hit
        when: [weapon:incorporeal-touch, critical]
        intent: harm
        only: [vs:living]
        traits: [energy-drain]
        effects:
          - { kind: levels, amount: 2 }
          - { kind: levels, amount: 2, when: ["!vs:elemental", "!vs:ooze", "!vs:plant", "!vs:swarm"] }
          - { kind: temp, amount: 20, to: caster }
        duration: { kind: timed, length: 1, unit: hour }
  - { slug: create-spawn, note: A humanoid it kills rises in 1d4 rounds as a spectre under its command. }
  - sunlight-powerlessness
  - unnatural-aura
