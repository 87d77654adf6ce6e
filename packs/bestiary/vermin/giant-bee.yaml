name: Giant Bee
type: npc
slug: giant-bee
icon: bee
description: A five-foot bee, peaceful away from its hive. It flies with good maneuverability.
printed:
  cr: 1
  size: medium
  creatureType: vermin
  alignment: n
  hitDice: [{ count: 3, die: 8 }]
  hp: 13
  initiative: 2
  speed: { land: 20, fly: 80 }
  space: 5
  ac: { total: 14, touch: 12, flatFooted: 12, parts: [{ value: 2, source: natural }] }
  bab: 2
  grapple: 2
  attack: [{ name: sting, bonus: [2], dice: 1d4, plus: [poison] }]
  fullAttack: [[{ name: sting, bonus: [2], dice: 1d4, plus: [poison] }]]
  saves: { fort: 3, ref: 3, will: 2 }
  abilities: { str: 11, dex: 14, con: 11, int: null, wis: 12, cha: 9 }
  skills: { spot: 5, survival: 1 }
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - slug: venom
    note: "By sting. DC 11: first 1d4 Constitution damage, then 1d4 Constitution damage. It dies once it has stung."
    actions:
      - rides: hit
        when: [weapon:sting]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 11 + @con }
        effects:
          - { kind: ability, ability: con, amount: 1d4 }
          - { kind: ability, ability: con, amount: 1d4, on: fail, later: { after: 1, unit: minute } }
  - name: Homing
    type: feat
    slug: homing
    icon: bee
    kind: special
    description: It has +4 on Survival checks to find its way.
    modifiers:
      - { stat: skill.survival, value: 4, type: racial, note: to find its way }
