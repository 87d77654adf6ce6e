name: Death Domain
type: domain
slug: death-domain
icon: grim-reaper
description: >-
  **Token Pool** (this system's conversion): spend from 1 token up to your rate on a melee touch, and roll 2d6 per
  token. A living creature with no more hit points than that dies, with no save. **Mana:** the same once a day,
  rolling 1d6 per cleric level.
spells:
  [
    cause-fear,
    death-knell,
    animate-dead,
    death-ward,
    slay-living,
    create-undead,
    destruction,
    create-greater-undead,
    wail-of-the-banshee,
  ]
uses: 1
actions:
  - rules: tokens
    cost: { by: tokens, variable: true }
    range: touch
    attack: melee-touch
    only: [vs:living]
    intent: harm
    traits: [death]
    effects: [{ kind: kill, maxHp: "(2 * @spent)d6" }]
  - rules: mana
    cost: { by: uses }
    range: touch
    attack: melee-touch
    only: [vs:living]
    intent: harm
    traits: [death]
    effects: [{ kind: kill, maxHp: "(@cl)d6" }]
