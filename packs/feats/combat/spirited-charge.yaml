name: Spirited Charge
type: feat
slug: spirited-charge
icon: horse-head
description: >-
  Your mounted charge deals double melee damage, or triple with a lance. Multiply it when you apply the damage.
fighterBonus: true
prerequisites:
  - { needs: skill, what: ride, min: 1 }
  - { needs: feat, what: mounted-combat }
  - { needs: feat, what: ride-by-attack }
