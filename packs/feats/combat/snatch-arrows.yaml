name: Snatch Arrows
type: feat
slug: snatch-arrows
icon: grab
description: You can catch what you would have deflected, and hurl a thrown weapon straight back, even out of turn.
fighterBonus: true
prerequisites:
  - { needs: dex, min: 15 }
  - { needs: feat, what: deflect-arrows }
  - { needs: feat, what: improved-unarmed-strike }
modifiers: [{ stat: snatchArrows }]
