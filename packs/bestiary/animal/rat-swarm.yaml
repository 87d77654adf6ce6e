name: Rat Swarm
type: npc
slug: rat-swarm
icon: rat
description: Hundreds of filthy, starving rats moving as one. Its reach is 0 ft.
printed:
  cr: 2
  size: tiny
  creatureType: animal
  subtypes: [swarm]
  alignment: n
  hitDice: [{ count: 4, die: 8 }]
  hp: 13
  initiative: 2
  speed: { land: 15, climb: 15 }
  space: 10
  ac: { total: 14, touch: 14, flatFooted: 12 }
  bab: 3
  attack: [{ name: swarm, bonus: [], dice: 1d6, plus: [disease] }]
  fullAttack: [[{ name: swarm, bonus: [], dice: 1d6, plus: [disease] }]]
  saves: { fort: 4, ref: 6, will: 2 }
  abilities: { str: 2, dex: 15, con: 10, int: 2, wis: 12, cha: 2 }
  skills: { balance: 10, climb: 10, hide: 14, listen: 6, spot: 7, swim: 10 }
  feats: [Alertness, Weapon Finesse]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - slug: distraction
    note: DC 12.
    actions:
      - intent: harm
        time: free
        targets: 4
        only: [vs:living]
        save: { type: fort, result: negates, dc: 12 + @con }
        effects: [{ kind: lasting, conditions: [nauseated], length: 1, unit: round }]
  - slug: disease
    name: Filth Fever
    note: DC 12; incubates for 1d3 days; 1d3 Dexterity damage and 1d3 Constitution damage.
      From the day after the first damage, use **Daily save**. Once one fails, the rest fall due by themselves until
      you end the effect.
    actions:
      - name: Infect
        intent: harm
        traits: [disease]
        save: { type: fort, result: negates, dc: 12 + @con }
        partial: true
        effects:
          - { kind: ability, ability: dex, amount: 1d3, later: { after: 1d3, unit: day } }
          - { kind: ability, ability: con, amount: 1d3, later: { after: 1d3, unit: day } }
        time: free
        targets: 4
      - name: Daily save
        intent: harm
        time: free
        range: special
        traits: [disease]
        save: { type: fort, result: negates, dc: 12 + @con }
        partial: true
        effects:
          - { kind: ability, ability: dex, amount: 1d3 }
          - { kind: ability, ability: con, amount: 1d3 }
          - { kind: ability, ability: dex, amount: 1d3, on: fail, later: { after: 1, unit: day, times: 30 } }
          - { kind: ability, ability: con, amount: 1d3, on: fail, later: { after: 1, unit: day, times: 30 } }
  - name: Half Damage from Slashing and Piercing
    type: feat
    slug: half-damage-from-slashing-and-piercing
    icon: cracked-saber
    kind: special
    description: Slashing and piercing weapons deal it half damage.
    modifiers:
      - { stat: halved.slashing, when: ["!effect:spell"] }
      - { stat: halved.piercing, when: ["!effect:spell"] }
  - scent
  - swarm-traits
