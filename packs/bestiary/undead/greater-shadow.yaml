name: Greater Shadow
type: npc
slug: greater-shadow
icon: two-shadows
description: A shadow grown old and strong, which darts in, drains and is gone again. It flies with good maneuverability.
printed:
  cr: 8
  size: medium
  creatureType: undead
  subtypes: [incorporeal]
  alignment: ce
  hitDice: [{ count: 9, die: 12 }]
  hp: 58
  initiative: 2
  speed: { fly: 40 }
  space: 5
  ac: { total: 14, touch: 14, flatFooted: 12, parts: [{ value: 2, source: deflection }] }
  bab: 4
  attack: [{ name: incorporeal touch, bonus: [6], touch: true, plus: [1d8 str] }]
  fullAttack: [[{ name: incorporeal touch, bonus: [6], touch: true, plus: [1d8 str] }]]
  saves: { fort: 3, ref: 5, will: 7 }
  abilities: { str: null, dex: 15, con: null, int: 6, wis: 12, cha: 14 }
  skills: { hide: 14, listen: 9, search: 6, spot: 9 }
  feats: [Alertness, Dodge, Mobility, Spring Attack]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: turnResistance, value: 2 }]
items:
  - slug: ability-damage
    name: Strength Damage
    note: By incorporeal touch. 1d8 Strength damage. It is negative energy. A creature that it brings to Strength 0 dies.
    actions:
      - rides: hit
        when: [weapon:incorporeal-touch]
        intent: harm
        only: [vs:living]
        effects: [{ kind: ability, ability: str, amount: 1d8 }]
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
