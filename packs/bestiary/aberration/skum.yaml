name: Skum
type: npc
slug: skum
icon: fish-monster
description: A hunched, slimy fish-man bred to serve the aboleths.
printed:
  cr: 2
  size: medium
  creatureType: aberration
  subtypes: [aquatic]
  alignment: le
  languages: Aquan
  hitDice: [{ count: 2, die: 8 }]
  hp: 11
  initiative: 1
  speed: { land: 20, swim: 40 }
  space: 5
  ac: { total: 13, touch: 11, flatFooted: 12, parts: [{ value: 2, source: natural }] }
  bab: 1
  grapple: 5
  attack: [{ name: bite, bonus: [5], dice: 2d6, flat: 4 }]
  fullAttack:
    - - { name: bite, bonus: [5], dice: 2d6, flat: 4 }
      - { name: claw, count: 2, bonus: [0], dice: 1d4, flat: 2 }
  saves: { fort: 1, ref: 1, will: 3 }
  abilities: { str: 19, dex: 13, con: 13, int: 10, wis: 10, cha: 6 }
  skills: { hide: 6, listen: 7, move-silently: 6, spot: 7, swim: 12 }
  feats: [Alertness]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - slug: rake
    note: +0 to hit, 1d6+2 damage each. It also rakes twice whenever it attacks while swimming.
    actions:
      - intent: harm
        time: free
        attack: melee
        attackBonus: "@bab + @str - 5"
        shots: 2
        effects: [{ kind: damage, amount: 1d6 + @str / 2, type: slashing }]
  - amphibious
  - name: Sea Hunter
    type: feat
    slug: sea-hunter
    icon: hidden
    kind: special
    description: Underwater, its Hide, Listen and Spot checks are 4 higher.
    modifiers:
      - { stat: skill.hide, value: 4, type: racial, note: underwater }
      - { stat: skill.listen, value: 4, type: racial, note: underwater }
      - { stat: skill.spot, value: 4, type: racial, note: underwater }
