name: Ghoul
type: npc
slug: ghoul
icon: gluttony
description: A gaunt, sharp-toothed eater of the dead. It hunts by stealth, and paralyzes its prey to feed at leisure.
printed:
  cr: 1
  size: medium
  creatureType: undead
  alignment: ce
  languages: Common
  hitDice: [{ count: 2, die: 12 }]
  hp: 13
  initiative: 2
  speed: { land: 30 }
  space: 5
  ac: { total: 14, touch: 12, flatFooted: 12, parts: [{ value: 2, source: natural }] }
  bab: 1
  grapple: 2
  attack: [{ name: bite, bonus: [2], dice: 1d6, flat: 1, plus: [paralysis] }]
  fullAttack:
    - - { name: bite, bonus: [2], dice: 1d6, flat: 1, plus: [paralysis] }
      - { name: claw, count: 2, bonus: [0], dice: 1d3, plus: [paralysis] }
  saves: { fort: 0, ref: 2, will: 5 }
  abilities: { str: 13, dex: 15, con: null, int: 13, wis: 14, cha: 12 }
  skills: { balance: 6, climb: 5, hide: 6, jump: 5, move-silently: 6, spot: 7 }
  feats: [Multiattack]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: turnResistance, value: 2 }]
items:
  - slug: disease
    name: Ghoul Fever
    note:
      By bite. DC 12; incubates for 1 day; 1d3 Constitution damage and 1d3 Dexterity damage. A humanoid that dies of it
      is a ghoul once midnight comes, or a ghast if it had 4 or more Hit Dice.
    actions:
      - rides: hit
        when: [weapon:bite]
        intent: harm
        traits: [disease]
        save: { type: fort, result: negates, dc: 11 + @cha }
        partial: true
        effects:
          - { kind: ability, ability: con, amount: 1d3, later: { after: 1, unit: day } }
          - { kind: ability, ability: dex, amount: 1d3, later: { after: 1, unit: day } }
      - name: Daily save
        time: free
        range: unlimited
        intent: harm
        traits: [disease]
        save: { type: fort, result: negates, dc: 11 + @cha }
        effects:
          - { kind: ability, ability: con, amount: 1d3 }
          - { kind: ability, ability: dex, amount: 1d3 }
  - name: Paralysis
    type: feat
    slug: paralysis
    icon: knockout
    kind: special
    description: Whoever it bites or claws is paralyzed for 1d4+1 rounds (Fortitude DC 12 negates). Elves are immune.
    actions:
      - rides: hit
        when: [weapon:bite|weapon:claw]
        only: ["!vs:elf"]
        intent: harm
        traits: [paralysis]
        save: { type: fort, result: negates, dc: 11 + @cha }
        effects: [{ kind: lasting, conditions: [paralyzed], length: 1d4 + 1, unit: round }]
