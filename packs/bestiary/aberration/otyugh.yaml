name: Otyugh
type: npc
slug: otyugh
icon: tentacles-barrier
description: A three-legged scavenger that lurks under refuse, dragging passers-by to its maw with two barbed tentacles.
  Its reach is 10 ft (15 ft with tentacle).
printed:
  cr: 4
  size: large
  creatureType: aberration
  alignment: n
  languages: Common
  hitDice: [{ count: 6, die: 8 }]
  hp: 36
  initiative: 0
  speed: { land: 20 }
  space: 10
  ac: { total: 17, touch: 9, flatFooted: 17, parts: [{ value: 8, source: natural }] }
  bab: 4
  grapple: 8
  attack: [{ name: tentacle, bonus: [4], dice: 1d6 }]
  fullAttack: [[{ name: tentacle, count: 2, bonus: [4], dice: 1d6 }, { name: bite, bonus: [-2], dice: 1d4 }]]
  saves: { fort: 3, ref: 2, will: 6 }
  abilities: { str: 11, dex: 10, con: 13, int: 5, wis: 12, cha: 6 }
  skills: { hide: -1, listen: 6, spot: 6 }
  feats: [Alertness, Toughness, Weapon Focus (tentacle)]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.scent }]
items:
  - { slug: improved-grab, note: With a tentacle; it can then constrict. }
  - slug: constrict
    note: 1d6 damage.
    actions: [{ intent: harm, time: free, effects: [{ kind: damage, amount: 1d6, type: bludgeoning }] }]
  - slug: disease
    name: Filth Fever
    note: By bite. DC 14; incubates for 1d3 days; 1d3 Dexterity damage and 1d3 Constitution damage.
      From the day after the first damage, use **Daily save**. Once one fails, the rest fall due by themselves until
      you end the effect.
    actions:
      - name: Infect
        rides: hit
        when: [weapon:bite]
        intent: harm
        traits: [disease]
        save: { type: fort, result: negates, dc: 13 + @con }
        partial: true
        effects:
          - { kind: ability, ability: dex, amount: 1d3, later: { after: 1d3, unit: day } }
          - { kind: ability, ability: con, amount: 1d3, later: { after: 1d3, unit: day } }
      - name: Daily save
        intent: harm
        time: free
        range: special
        traits: [disease]
        save: { type: fort, result: negates, dc: 13 + @con }
        partial: true
        effects:
          - { kind: ability, ability: dex, amount: 1d3 }
          - { kind: ability, ability: con, amount: 1d3 }
          - { kind: ability, ability: dex, amount: 1d3, on: fail, later: { after: 1, unit: day, times: 30 } }
          - { kind: ability, ability: con, amount: 1d3, on: fail, later: { after: 1, unit: day, times: 30 } }
  - name: Camouflage
    type: feat
    slug: camouflage
    icon: hidden
    kind: special
    description: It has a further +8 on Hide checks in its lair.
    modifiers: [{ stat: skill.hide, value: 8, type: racial, note: in its lair }]
  - scent
