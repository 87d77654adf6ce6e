name: Trample
type: feat
slug: trample
icon: hoof
description: >-
  A foe can't step aside from your mounted overrun, and your mount gets a hoof attack on one that it knocks down. Use it once the overrun is won, and the hoof has its +4 against the prone foe.
fighterBonus: true
prerequisites: [{ needs: skill, what: ride, min: 1 }, { needs: feat, what: mounted-combat }]
actions:
  - range: touch
    intent: harm
    effects: [{ kind: lasting, conditions: [prone] }]
