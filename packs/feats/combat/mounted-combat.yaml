name: Mounted Combat
type: feat
slug: mounted-combat
icon: mounted-knight
description: Once a round, when your mount is hit, roll Ride. If that beats the attack roll, the blow misses.
fighterBonus: true
prerequisites: [{ needs: skill, what: ride, min: 1 }]
