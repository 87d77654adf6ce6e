name: Spirited Charge
type: feat
slug: spirited-charge
icon: horse-head
description: >-
  Your mounted charge deals double melee damage, or triple with a lance. Switch on Charging and Mounted.
fighterBonus: true
prerequisites:
  - { needs: skill, what: ride, min: 1 }
  - { needs: feat, what: mounted-combat }
  - { needs: feat, what: ride-by-attack }
modifiers: [{ stat: damageTimes, when: [melee, toggle:charging, toggle:mounted, "!full-attack"] }]
