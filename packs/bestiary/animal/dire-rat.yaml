name: Dire Rat
type: npc
slug: dire-rat
icon: rat
description: A filthy rat the size of a dog. Packs defend their nests without fear.
printed:
  cr: 0.333
  size: small
  creatureType: animal
  alignment: n
  hitDice: [{ count: 1, die: 8 }]
  hp: 5
  initiative: 3
  speed: { land: 40, climb: 20 }
  space: 5
  ac: { total: 15, touch: 14, flatFooted: 12, parts: [{ value: 1, source: natural }] }
  bab: 0
  grapple: -4
  attack: [{ name: bite, bonus: [4], dice: 1d4, plus: [disease] }]
  fullAttack: [[{ name: bite, bonus: [4], dice: 1d4, plus: [disease] }]]
  saves: { fort: 3, ref: 5, will: 3 }
  abilities: { str: 10, dex: 17, con: 12, int: 1, wis: 12, cha: 4 }
  skills: { climb: 11, hide: 8, listen: 4, move-silently: 4, spot: 4, swim: 11 }
  feats: [Alertness]
  bonusFeats: [Weapon Finesse]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - slug: disease
    name: Filth Fever
    note: By bite. DC 11; incubates for 1d3 days; 1d3 Dexterity damage and 1d3 Constitution damage.
      From the day after the first damage, use **Daily save**. Once one fails, the rest fall due by themselves until
      you end the effect.
    actions:
      - name: Infect
        rides: hit
        when: [weapon:bite]
        intent: harm
        traits: [disease]
        save: { type: fort, result: negates, dc: 10 + @con }
        partial: true
        effects:
          - { kind: ability, ability: dex, amount: 1d3, later: { after: 1d3, unit: day } }
          - { kind: ability, ability: con, amount: 1d3, later: { after: 1d3, unit: day } }
      - name: Daily save
        intent: harm
        time: free
        range: special
        traits: [disease]
        save: { type: fort, result: negates, dc: 10 + @con }
        partial: true
        effects:
          - { kind: ability, ability: dex, amount: 1d3 }
          - { kind: ability, ability: con, amount: 1d3 }
          - { kind: ability, ability: dex, amount: 1d3, on: fail, later: { after: 1, unit: day, times: 30 } }
          - { kind: ability, ability: con, amount: 1d3, on: fail, later: { after: 1, unit: day, times: 30 } }
  - scent
