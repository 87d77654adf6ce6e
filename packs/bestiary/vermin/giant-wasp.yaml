name: Giant Wasp
type: npc
slug: giant-wasp
icon: wasp-sting
description: A pony-sized wasp that stings prey helpless and hauls it home for its grubs. It flies with good maneuverability.
printed:
  cr: 3
  size: large
  creatureType: vermin
  alignment: n
  hitDice: [{ count: 5, die: 8 }]
  hp: 32
  initiative: 1
  speed: { land: 20, fly: 60 }
  space: 10
  ac: { total: 14, touch: 10, flatFooted: 13, parts: [{ value: 4, source: natural }] }
  bab: 3
  grapple: 11
  attack: [{ name: sting, bonus: [6], dice: 1d3, flat: 6, plus: [poison] }]
  fullAttack: [[{ name: sting, bonus: [6], dice: 1d3, flat: 6, plus: [poison] }]]
  saves: { fort: 6, ref: 2, will: 2 }
  abilities: { str: 18, dex: 12, con: 14, int: null, wis: 13, cha: 11 }
  skills: { spot: 9, survival: 1 }
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - slug: venom
    note: "By sting. DC 14: first 1d6 Dexterity damage, then 1d6 Dexterity damage."
    actions:
      - rides: hit
        when: [weapon:sting]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 12 + @con }
        effects:
          - { kind: ability, ability: dex, amount: 1d6 }
          - { kind: ability, ability: dex, amount: 1d6, on: fail, later: { after: 1, unit: minute } }
  - name: Homing
    type: feat
    slug: homing
    icon: bee
    kind: special
    description: It has +4 on Survival checks to find its way.
    modifiers:
      - { stat: skill.survival, value: 4, type: racial, note: to find its way }
