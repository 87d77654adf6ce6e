name: Trample
type: feat
slug: trample
icon: hoof
description: >-
  A foe can't step aside from your mounted overrun, and your mount gets a hoof attack on one that it knocks down.
fighterBonus: true
prerequisites: [{ needs: skill, what: ride, min: 1 }, { needs: feat, what: mounted-combat }]
