name: Wererat, Dire Rat Form
type: npc
slug: wererat-dire-rat-form
icon: rat
description: A wiry, twitching lycanthrope that would rather spy than fight. This is its dire rat shape.
printed:
  cr: 2
  size: small
  creatureType: humanoid
  subtypes: [human, shapechanger]
  alignment: le
  hitDice: [{ count: 1, die: 8 }, { count: 1, die: 8 }]
  classes: { warrior: 1 }
  hp: 12
  initiative: 3
  speed: { land: 40, climb: 20 }
  space: 5
  ac: { total: 17, touch: 14, flatFooted: 14, parts: [{ value: 3, source: natural }] }
  bab: 1
  grapple: -2
  attack: [{ name: bite, bonus: [6], dice: 1d4, flat: 1, plus: [disease] }]
  fullAttack: [[{ name: bite, bonus: [6], dice: 1d4, flat: 1, plus: [disease] }]]
  saves: { fort: 6, ref: 5, will: 4 }
  abilities: { str: 13, dex: 17, con: 14, int: 10, wis: 11, cha: 8 }
  skills: { climb: 11, handle-animal: 3, hide: 8, listen: 4, move-silently: 4, spot: 4, swim: 11 }
  feats: [Alertness, Dodge]
  bonusFeats: [Iron Will, Weapon Finesse]
  modifiers: [{ stat: dr.silver, value: 10 }, { stat: sense.lowLight }, { stat: sense.scent }]
items:
  - slug: alternate-form
    note: It shifts between its own shape, a dire rat and a hybrid of the two; each has its own stat block.
  - { slug: lycanthropic-empathy, note: With rats and dire rats. }
  - curse-of-lycanthropy
  - slug: disease
    name: Filth Fever
    note: By bite. DC 12; incubates for 1d3 days; 1d3 Dexterity damage and 1d3 Constitution damage.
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
