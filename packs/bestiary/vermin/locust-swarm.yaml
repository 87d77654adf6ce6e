name: Locust Swarm
type: npc
slug: locust-swarm
icon: cigale
description: A droning cloud that strips everything edible in its path, travellers included. Its reach is 0 ft. It flies
  with poor maneuverability.
printed:
  cr: 3
  size: diminutive
  creatureType: vermin
  subtypes: [swarm]
  alignment: n
  hitDice: [{ count: 6, die: 8 }]
  hp: 21
  initiative: 4
  speed: { land: 10, fly: 30 }
  space: 10
  ac: { total: 18, touch: 18, flatFooted: 14 }
  bab: 4
  attack: [{ name: swarm, bonus: [], dice: 2d6 }]
  fullAttack: [[{ name: swarm, bonus: [], dice: 2d6 }]]
  saves: { fort: 4, ref: 6, will: 2 }
  abilities: { str: 1, dex: 19, con: 8, int: null, wis: 10, cha: 2 }
  skills: { listen: 4, spot: 4 }
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: immune.weapons }]
items:
  - slug: distraction
    note: DC 12.
    actions:
      - intent: harm
        time: free
        targets: 4
        only: [vs:living]
        save: { type: fort, result: negates, dc: 13 + @con }
        effects: [{ kind: lasting, conditions: [nauseated], length: 1, unit: round }]
  - swarm-traits
