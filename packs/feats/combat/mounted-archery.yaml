name: Mounted Archery
type: feat
slug: mounted-archery
icon: bow-arrow
description: >-
  Shooting from the saddle costs you half the usual penalty: −2 when your mount makes a double move, −4 when it runs.
fighterBonus: true
prerequisites: [{ needs: skill, what: ride, min: 1 }, { needs: feat, what: mounted-combat }]
modifiers:
  - { stat: attack, value: -2, when: [ranged], note: from a mount making a double move }
  - { stat: attack, value: -4, when: [ranged], note: from a running mount }
