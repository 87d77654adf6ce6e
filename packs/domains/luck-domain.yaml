name: Luck Domain
type: domain
slug: luck-domain
icon: clover
description: >-
  **Token Pool** (this system's conversion): reroll a roll that you have just made, and keep the new result. It holds
  1 token until you rest. **Mana:** the same, once a day.
spells:
  [
    entropic-shield,
    aid,
    protection-from-energy,
    freedom-of-movement,
    break-enchantment,
    mislead,
    spell-turning,
    moment-of-prescience,
    miracle,
  ]
uses: 1
actions:
  - rules: tokens
    time: free
    cost: { by: tokens, untilRest: true }
    rides: reroll
  - rules: mana
    time: free
    cost: { by: uses }
    rides: reroll
