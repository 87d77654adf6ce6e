name: Ghast
type: npc
slug: ghast
icon: gluttony
description: A stronger, fouler ghoul, whose reek turns stomachs and whose touch holds even elves.
printed:
  cr: 3
  size: medium
  creatureType: undead
  alignment: ce
  languages: Common
  hitDice: [{ count: 4, die: 12 }]
  hp: 29
  initiative: 3
  speed: { land: 30 }
  space: 5
  ac: { total: 17, touch: 12, flatFooted: 14, parts: [{ value: 4, source: natural }] }
  bab: 2
  grapple: 5
  attack: [{ name: bite, bonus: [5], dice: 1d8, flat: 3, plus: [paralysis] }]
  fullAttack:
    - - { name: bite, bonus: [5], dice: 1d8, flat: 3, plus: [paralysis] }
      - { name: claw, count: 2, bonus: [3], dice: 1d4, flat: 1, plus: [paralysis] }
  saves: { fort: 1, ref: 4, will: 6 }
  abilities: { str: 17, dex: 17, con: null, int: 13, wis: 14, cha: 16 }
  skills: { balance: 7, climb: 9, hide: 8, jump: 9, move-silently: 8, spot: 8 }
  feats: [Multiattack, Toughness]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: turnResistance, value: 2 }]
items:
  - slug: disease
    name: Ghoul Fever
    note:
      By bite. DC 15; incubates for 1 day; 1d3 Constitution damage and 1d3 Dexterity damage. A humanoid that dies of it
      is a ghoul once midnight comes, or a ghast if it had 4 or more Hit Dice.
    actions:
      - rides: hit
        when: [weapon:bite]
        intent: harm
        traits: [disease]
        save: { type: fort, result: negates, dc: 12 + @cha }
        partial: true
        effects:
          - { kind: ability, ability: con, amount: 1d3, later: { after: 1, unit: day } }
          - { kind: ability, ability: dex, amount: 1d3, later: { after: 1, unit: day } }
      - name: Daily save
        time: free
        range: unlimited
        intent: harm
        traits: [disease]
        save: { type: fort, result: negates, dc: 12 + @cha }
        effects:
          - { kind: ability, ability: con, amount: 1d3 }
          - { kind: ability, ability: dex, amount: 1d3 }
  - name: Paralysis
    type: feat
    slug: paralysis
    icon: knockout
    kind: special
    description: Whoever it bites or claws, even an elf, is paralyzed for 1d4+1 rounds (Fortitude DC 15 negates).
    actions:
      - rides: hit
        when: [weapon:bite|weapon:claw]
        intent: harm
        traits: [paralysis]
        save: { type: fort, result: negates, dc: 12 + @cha }
        effects: [{ kind: lasting, conditions: [paralyzed], length: 1d4 + 1, unit: round }]
  - name: Stench
    type: feat
    slug: stench
    icon: poison-gas
    kind: special
    description:
      Living creatures within 10 ft are sickened for 1d6+4 minutes (Fortitude DC 15 negates). One that saves is
      immune to its stench for 24 hours. It counts as a poison.
    actions:
      - time: free
        intent: harm
        area: { shape: burst, size: 10, centred: true }
        only: [vs:living]
        traits: [poison]
        save: { type: fort, result: negates, dc: 12 + @cha }
        effects: [{ kind: lasting, conditions: [sickened], length: 1d6 + 4, unit: minute }]
