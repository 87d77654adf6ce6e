name: Shadow
type: npc
slug: shadow
icon: shadow-follower
description: A patch of hungry darkness in the outline of a person. It slips through walls, and its touch steals
  strength. It flies with good maneuverability.
printed:
  cr: 3
  size: medium
  creatureType: undead
  subtypes: [incorporeal]
  alignment: ce
  hitDice: [{ count: 3, die: 12 }]
  hp: 19
  initiative: 2
  speed: { fly: 40 }
  space: 5
  ac: { total: 13, touch: 13, flatFooted: 11, parts: [{ value: 1, source: deflection }] }
  bab: 1
  attack: [{ name: incorporeal touch, bonus: [3], touch: true, plus: [1d6 str] }]
  fullAttack: [[{ name: incorporeal touch, bonus: [3], touch: true, plus: [1d6 str] }]]
  saves: { fort: 1, ref: 3, will: 4 }
  abilities: { str: null, dex: 14, con: null, int: 6, wis: 12, cha: 13 }
  skills: { hide: 8, listen: 7, search: 4, spot: 7 }
  feats: [Alertness, Dodge]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: turnResistance, value: 2 }]
items:
  - slug: ability-damage
    name: Strength Damage
    note: By incorporeal touch. 1d6 Strength damage. It is negative energy. A creature that it brings to Strength 0 dies.
    actions:
      - rides: hit
        when: [weapon:incorporeal-touch]
        intent: harm
        only: [vs:living]
        effects: [{ kind: ability, ability: str, amount: 1d6 }]
  - { slug: create-spawn, note: A humanoid brought to Strength 0 rises as a shadow within 1d4 rounds. }
  - name: One with the Gloom
    type: feat
    slug: one-with-the-gloom
    icon: two-shadows
    kind: special
    description: +4 on Hide checks in shadowy light, and −4 in bright light.
    modifiers:
      - { stat: skill.hide, value: 4, type: racial, note: in shadowy light }
      - { stat: skill.hide, value: -4, note: in bright light }
