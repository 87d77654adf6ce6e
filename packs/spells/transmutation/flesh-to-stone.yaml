name: Flesh to Stone
type: spell
slug: flesh-to-stone
icon: stone-bust
description: The target and its gear become a statue, neither alive nor dead. Any damage done to the statue remains if
  the creature is restored.
school: transmutation
levels: { sorcerer: 6, wizard: 6 }
components: [V, S, M]
aim: One creature of flesh
actions:
  - range: medium
    save: { type: fort, result: negates }
    sr: true
    intent: harm
    traits: [petrification]
    effects: [{ kind: lasting, conditions: [petrified] }]
