name: Wyvern
type: npc
slug: wyvern
icon: wyvern
description: A dim, two-legged cousin of the dragons that snatches prey and stings it to death. It uses its talons only
  in a flyby attack. It flies with poor maneuverability.
printed:
  cr: 6
  size: large
  creatureType: dragon
  alignment: n
  languages: Draconic
  hitDice: [{ count: 7, die: 12 }]
  hp: 59
  initiative: 1
  speed: { land: 20, fly: 60 }
  space: 10
  ac: { total: 18, touch: 10, flatFooted: 17, parts: [{ value: 8, source: natural }] }
  bab: 7
  grapple: 15
  attack:
    - { name: sting, bonus: [10], dice: 1d6, flat: 4, plus: [poison] }
    - { name: talon, bonus: [10], dice: 2d6, flat: 4 }
    - { name: bite, bonus: [10], dice: 2d8, flat: 4 }
  fullAttack:
    - - { name: sting, bonus: [10], dice: 1d6, flat: 4, plus: [poison] }
      - { name: bite, bonus: [8], dice: 2d8, flat: 4 }
      - { name: wing, count: 2, bonus: [8], dice: 1d8, flat: 2 }
      - { name: talon, count: 2, bonus: [8], dice: 2d6, flat: 4 }
  saves: { fort: 7, ref: 6, will: 6 }
  abilities: { str: 19, dex: 12, con: 15, int: 6, wis: 12, cha: 9 }
  skills: { hide: 7, listen: 13, move-silently: 11, spot: 16 }
  feats: [Ability Focus (poison), Alertness, Flyby Attack]
  bonusFeats: [Multiattack]
  modifiers:
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: sense.lowLight }
    - { stat: sense.scent }
items:
  - { slug: improved-grab, note: With its talons; it can then sting. }
  - slug: venom
    note: "By sting. DC 17: first 2d6 Constitution damage, then 2d6 Constitution damage."
    actions:
      - rides: hit
        when: [weapon:sting]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 15 + @con }
        effects:
          - { kind: ability, ability: con, amount: 2d6 }
          - { kind: ability, ability: con, amount: 2d6, on: fail, later: { after: 1, unit: minute } }
  - scent
