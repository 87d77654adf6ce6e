name: Ettercap
type: npc
slug: ettercap
icon: spider-face
description: A hunched, spider-faced trapper, which keeps away from any foe that can still move.
printed:
  cr: 3
  size: medium
  creatureType: aberration
  alignment: ne
  languages: Common
  hitDice: [{ count: 5, die: 8 }]
  hp: 27
  initiative: 3
  speed: { land: 30, climb: 30 }
  space: 5
  ac: { total: 14, touch: 13, flatFooted: 11, parts: [{ value: 1, source: natural }] }
  bab: 3
  grapple: 5
  attack: [{ name: bite, bonus: [5], dice: 1d8, flat: 2, plus: [poison] }]
  fullAttack:
    - - { name: bite, bonus: [5], dice: 1d8, flat: 2, plus: [poison] }
      - { name: claw, count: 2, bonus: [3], dice: 1d3, flat: 1 }
  saves: { fort: 4, ref: 4, will: 6 }
  abilities: { str: 14, dex: 17, con: 13, int: 6, wis: 15, cha: 8 }
  skills: { climb: 10, craft-trapmaking: 4, hide: 9, listen: 4, spot: 8 }
  feats: [Great Fortitude, Multiattack]
  modifiers: [{ stat: sense.lowLight }]
items:
  - slug: venom
    note: "By bite. DC 15: first 1d6 Dexterity damage, then 2d6 Dexterity damage."
    actions:
      - rides: hit
        when: [weapon:bite]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 14 + @con }
        effects:
          - { kind: ability, ability: dex, amount: 1d6 }
          - { kind: ability, ability: dex, amount: 2d6, on: fail, later: { after: 1, unit: minute } }
  - slug: thrown-web
    name: Web
    note: Up to 50 feet (increment 10), against a Medium or smaller foe, which is stuck in place. Escape Artist DC 13 or
      Strength DC 17 frees it. The web has 6 hit points and takes double damage from fire.
    actions:
      - intent: harm
        feet: 50
        attack: ranged-touch
        traits: [binding]
        range: feet
        cost: { by: uses }
        effects: [{ kind: lasting, conditions: [entangled], modifiers: [{ stat: immobile }] }]
        only: ["!vs:large", "!vs:huge", "!vs:gargantuan", "!vs:colossal"]
    uses: 8
  - name: Sheet Webs
    type: feat
    slug: sheet-webs
    icon: spider-web
    kind: special
    description:
      It spins sheets 5 to 60 feet square. Whoever misses a DC 20 Spot check blunders in and is caught as by its
      web, with +5 to escape if there is something to push against. It crosses them at its climb speed and feels exactly
      where anything touches them.
    actions:
      - intent: harm
        time: free
        range: special
        traits: [binding]
        effects: [{ kind: lasting, conditions: [entangled], modifiers: [{ stat: immobile }] }]
