name: Giant Ant, Soldier
type: npc
slug: giant-ant-soldier
icon: ant
description: A heavy-jawed guard of the nest, which holds intruders still for its sting.
printed:
  cr: 2
  size: medium
  creatureType: vermin
  alignment: n
  hitDice: [{ count: 2, die: 8 }]
  hp: 11
  initiative: 0
  speed: { land: 50, climb: 20 }
  space: 5
  ac: { total: 17, touch: 10, flatFooted: 17, parts: [{ value: 7, source: natural }] }
  bab: 1
  grapple: 3
  attack: [{ name: bite, bonus: [3], dice: 2d4, flat: 3 }]
  fullAttack: [[{ name: bite, bonus: [3], dice: 2d4, flat: 3 }]]
  saves: { fort: 4, ref: 0, will: 1 }
  abilities: { str: 14, dex: 10, con: 13, int: null, wis: 13, cha: 11 }
  skills: { climb: 10 }
  bonusFeats: [Track]
  modifiers: [{ stat: sense.scent }]
items:
  - { slug: improved-grab, note: With its bite; it can then sting. }
  - name: Acid Sting
    type: feat
    slug: acid-sting
    icon: wasp-sting
    kind: special
    description: Each round it can sting a foe it holds, at +3, for 1d4+1 piercing and 1d4 acid damage.
    actions:
      - attack: melee
        attackBonus: 3
        range: touch
        intent: harm
        effects: [{ kind: damage, amount: 1d4 + 1, type: piercing }, { kind: damage, amount: 1d4, type: acid }]
  - name: Scent Tracker
    type: feat
    slug: scent-tracker
    icon: sniffing-dog
    kind: special
    description: It has +4 on Survival checks to follow a trail by smell.
    modifiers: [{ stat: skill.survival, value: 4, type: racial, note: to track by scent }]
  - scent
