name: Improved Trip
type: feat
slug: improved-trip
icon: tripwire
description: >-
  +4 on the Strength check to trip, and no attack of opportunity for trying it unarmed. A foe that you trip in melee
  takes a free attack from you at once.
fighterBonus: true
prerequisites: [{ needs: int, min: 13 }, { needs: feat, what: combat-expertise }]
modifiers: [{ stat: check.str, value: 4, note: to trip }]
