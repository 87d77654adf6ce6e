name: Magic Domain
type: domain
slug: magic-domain
icon: magic-swirl
description: >-
  **Token Pool** (this system's conversion): as a swift action, spend 1 token for +4 on one Spellcraft or Use Magic
  Device check. **Mana:** you use scrolls, wands and staffs as a wizard of half your cleric level, at least 1, added
  to any wizard levels that you have.
spells:
  [
    magic-aura,
    identify,
    dispel-magic,
    imbue-with-spell-ability,
    spell-resistance,
    antimagic-field,
    spell-turning,
    protection-from-spells,
    mages-disjunction,
  ]
modifiers: [{ stat: wizardItems, value: "max(1, @cl / 2)", when: [rules:mana] }]
actions:
  - rules: tokens
    time: swift
    cost: { by: tokens }
    rides: check
    when: [skill:spellcraft|skill:use-magic-device]
    effects: [{ kind: lasting, modifiers: [{ stat: skill, value: 4 }] }]
