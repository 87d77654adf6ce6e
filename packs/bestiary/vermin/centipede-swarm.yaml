name: Centipede Swarm
type: npc
slug: centipede-swarm
icon: centipede
description: A rippling carpet of venomous centipedes. Its reach is 0 ft.
printed:
  cr: 4
  size: diminutive
  creatureType: vermin
  subtypes: [swarm]
  alignment: n
  hitDice: [{ count: 9, die: 8 }]
  hp: 31
  initiative: 4
  speed: { land: 20, climb: 20 }
  space: 10
  ac: { total: 18, touch: 18, flatFooted: 14 }
  bab: 6
  attack: [{ name: swarm, bonus: [], dice: 2d6, plus: [poison] }]
  fullAttack: [[{ name: swarm, bonus: [], dice: 2d6, plus: [poison] }]]
  saves: { fort: 5, ref: 7, will: 3 }
  abilities: { str: 1, dex: 19, con: 8, int: null, wis: 10, cha: 2 }
  skills: { climb: 12, spot: 4 }
  bonusFeats: [Weapon Finesse]
  modifiers:
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.weapons }
    - { stat: sense.tremorsense, value: 30 }
items:
  - slug: distraction
    note: DC 13.
    actions:
      - intent: harm
        time: free
        targets: 4
        only: [vs:living]
        save: { type: fort, result: negates, dc: 14 + @con }
        effects: [{ kind: lasting, conditions: [nauseated], length: 1, unit: round }]
  - slug: venom
    note: "DC 13: first 1d4 Dexterity damage, then 1d4 Dexterity damage."
    actions:
      - intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 14 + @con }
        effects:
          - { kind: ability, ability: dex, amount: 1d4 }
          - { kind: ability, ability: dex, amount: 1d4, on: fail, later: { after: 1, unit: minute } }
        time: free
        targets: 4
  - tremorsense
  - swarm-traits
