name: Far Shot
type: feat
slug: far-shot
icon: high-shot
description: >-
  Range increments are half as long again with a bow, crossbow or sling, and twice as long with a thrown weapon.
fighterBonus: true
prerequisites: [{ needs: feat, what: point-blank-shot }]
modifiers:
  - { stat: rangeIncrement, value: 50, when: [projectile] }
  - { stat: rangeIncrement, value: 100, when: [thrown] }
