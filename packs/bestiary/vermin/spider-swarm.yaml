name: Spider Swarm
type: npc
slug: spider-swarm
icon: spider-web
description: A scuttling mass of small, venomous spiders. Its reach is 0 ft.
printed:
  cr: 1
  size: diminutive
  creatureType: vermin
  subtypes: [swarm]
  alignment: n
  hitDice: [{ count: 2, die: 8 }]
  hp: 9
  initiative: 3
  speed: { land: 20, climb: 20 }
  space: 10
  ac: { total: 17, touch: 17, flatFooted: 14 }
  bab: 1
  attack: [{ name: swarm, bonus: [], dice: 1d6, plus: [poison] }]
  fullAttack: [[{ name: swarm, bonus: [], dice: 1d6, plus: [poison] }]]
  saves: { fort: 3, ref: 3, will: 0 }
  abilities: { str: 1, dex: 17, con: 10, int: null, wis: 10, cha: 2 }
  skills: { climb: 11, listen: 4, spot: 4 }
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.tremorsense, value: 30 }]
items:
  - slug: distraction
    note: DC 11.
    actions:
      - intent: harm
        time: free
        targets: 4
        only: [vs:living]
        save: { type: fort, result: negates, dc: 11 + @con }
        effects: [{ kind: lasting, conditions: [nauseated], length: 1, unit: round }]
  - slug: venom
    note: "DC 11: first 1d3 Strength damage, then 1d3 Strength damage."
    actions:
      - intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 11 + @con }
        effects:
          - { kind: ability, ability: str, amount: 1d3 }
          - { kind: ability, ability: str, amount: 1d3, on: fail, later: { after: 1, unit: minute } }
        time: free
        targets: 4
  - tremorsense
  - swarm-traits
