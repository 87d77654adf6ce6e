name: Pseudodragon
type: npc
slug: pseudodragon
icon: dragon-spiral
description: A playful, cat-sized dragon that speaks mind to mind and defends itself with a sleep-inducing sting. Its
  reach is 0 ft (5 ft with tail). It flies with good maneuverability.
printed:
  cr: 1
  size: tiny
  creatureType: dragon
  alignment: ng
  hitDice: [{ count: 2, die: 12 }]
  hp: 15
  initiative: 2
  speed: { land: 15, fly: 60 }
  space: 2.5
  ac: { total: 18, touch: 14, flatFooted: 16, parts: [{ value: 4, source: natural }] }
  bab: 2
  grapple: -8
  attack: [{ name: sting, bonus: [4], dice: 1d3, flat: -2, plus: [poison] }]
  fullAttack:
    - [{ name: sting, bonus: [4], dice: 1d3, flat: -2, plus: [poison] }, { name: bite, bonus: [-1], dice: "1" }]
  saves: { fort: 4, ref: 5, will: 4 }
  abilities: { str: 6, dex: 15, con: 13, int: 10, wis: 12, cha: 10 }
  skills: { diplomacy: 2, hide: 20, listen: 7, search: 6, sense-motive: 7, spot: 7, survival: 1 }
  feats: [Weapon Finesse]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: sense.lowLight }
    - { stat: sr, value: 19 }
items:
  - slug: venom
    note: "By sting. DC 14: first asleep for 1 minute, then asleep for 1d3 hours."
    actions:
      - rides: hit
        when: [weapon:sting]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 13 + @con }
        effects:
          - { kind: lasting, conditions: [asleep], length: 1, unit: minute }
          - kind: lasting
            conditions: [asleep]
            length: 1d3
            unit: hour
            on: fail
            later: { after: 1, unit: minute }
  - { slug: telepathy, note: "Out to 60 ft, with those who know Common or Sylvan." }
  - name: Camouflage
    type: feat
    slug: camouflage
    icon: hidden
    kind: special
    description: It has a further +4 on Hide checks in forest or undergrowth.
    modifiers: [{ stat: skill.hide, value: 4, type: racial, note: in forest or undergrowth }]
  - blindsense
